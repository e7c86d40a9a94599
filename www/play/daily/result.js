// A finished ten: skill and luck apart, friends' results beside it, and a text to share.

import { shareButton } from "../../shell/share.js";
import { text as shell } from "../../shell/text.js";
import { icon } from "../../ui/controls.js";
import { figures, section } from "../../ui/data.js";
import { html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { text as play } from "../text.js";
import { calendar } from "./calendar.js";
import { dateName } from "./dates.js";
import { standings } from "./friends.js";
import { handList } from "./review.js";
import { text } from "./text.js";

/** @import { DailyResultView, RunView, TenView } from "../../../pkg/draw_poker.js" */

/**
 * @param {TenView} ten
 * @param {DailyResultView} result
 * @param {{ heading: HTMLElement, otherDays: (HTMLElement | false)[], onChoose: (date: string) => unknown }} parts
 */
export function resultPage({ date, today, on_time }, result, { heading, otherDays, onChoose }) {
  const { own, friends, streaks, link } = result;
  const streak = on_time && date === today ? streaks.current : 0;
  const share = shareButton(message(date, own, streak), `daily?${link}`);
  const card = html(
    "div",
    { class: "panel section scorecard" },
    heading,
    html(
      "p",
      { class: "total" },
      html("b", {}, text().accuracy(own.score)),
      html("small", {}, text().aboutAccuracy),
    ),
    pips(own),
    html("p", {}, text().judgement(own.score)),
    figures(...breakdown(own)),
    friends.length > 0 && standings(own, friends),
    html("div", { class: "row" }, share, ...otherDays),
    date === today && html("small", {}, text().comeBack),
  );
  const record = section(
    text().calendar,
    figures(
      [text().streak, text().days(streaks.current)],
      [text().longest, text().days(streaks.longest)],
    ),
    calendar(date, onChoose),
  );
  const hands = section(text().hands, html("small", {}, text().handsHint), handList(result));
  return html("div", { class: "daily-result" }, card, hands, record);
}

/** @type {(isBest: boolean, points: number) => HTMLElement} */
export const pip = (isBest, points) =>
  html(
    "li",
    { class: isBest ? "best" : "missed", title: play().points(points) },
    icon(isBest ? "tick" : "close"),
  );

/** @param {RunView} run */
function pips({ hands }) {
  const items = hands.map(({ best, points }) => pip(best, points));
  // The list of hands says the same in words.
  return html("ol", { class: "pips", "aria-hidden": "true" }, ...items);
}

/** @type {(run: RunView) => [string, string][]} */
const breakdown = ({ score }) => [
  [text().bestHolds, `${number(score.best_holds)}/10`],
  [text().points, number(score.points)],
  [text().atBest, number(score.points_at_best)],
];

/**
 * It names no card and no hand's points, since either would help whoever plays next.
 * @type {(date: string, run: RunView, streak: number) => string}
 */
function message(date, { score, hands }, streak) {
  const marks = hands.map(({ best }) => (best ? "●" : "○")).join("");
  return [
    `♠ ${shell().title} · ${shell().screens.daily} · ${dateName(date)}`,
    text().summary(score),
    streak > 1 ? `${marks} ${text().inARow(streak)}` : marks,
    text().challenge,
  ].join("\n");
}
