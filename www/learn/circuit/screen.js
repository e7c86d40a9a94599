// The Circuit: the ladder of matches, the one that is chosen, and how the last one went.

import { explained } from "../../cards/explained.js";
import { listenForKeys } from "../../shell/keys.js";
import { whileLoadingInDialog } from "../../shell/loading.js";
import { text as shell } from "../../shell/text.js";
import { failure } from "../../table/coach/advice.js";
import { face } from "../../table/felt/faces.js";
import { text as tableText } from "../../table/text.js";
import { button, icon, mainButton } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { linkButton, pageHead } from "../parts.js";
import { looks } from "./looks.js";
import { matchTable } from "./match.js";
import { showReport, starRow } from "./report.js";
import { judgeHands, loadMatch, store } from "./store.js";
import { text } from "./text.js";

/** @import { CircuitView, MatchView } from "../../../pkg/draw_poker.js" */

/** @type {Record<string, string>} The lesson that teaches what a match brings. */
const LESSONS = {
  kitchen: "first",
  friday: "position",
  fair: "odds",
  roof: "nolimit",
  cabin: "jacks",
  carnival: "deuces",
  cellar: "single",
  train: "triple",
  harbour: "badugi",
};

export const ready = store.view.attempt ? loadMatch(store.view.attempt.rung) : undefined;

/** @param {import("../../shell/router.js").Visit} visit */
export function mount({ signal, part }) {
  scrollTo(0, 0);
  const { attempt } = store.view;
  const trouble = html("div");
  const judge = async () => (await judgeHands()) && fill(trouble, failure());
  store.subscribe(() => setTimeout(judge), signal);
  return part === "match" && attempt ? matchTable(attempt, signal) : ladderPage(trouble, signal);
}

/** @type {(rung: number, isNew: boolean) => Promise<void>} */
async function sitDown(rung, isNew) {
  const { stillWanted, loaded } = await whileLoadingInDialog(
    shell().screens.circuit,
    loadMatch(rung),
  );
  if (!stillWanted || !loaded) return;
  if (isNew) store.act({ start: rung });
  location.assign("#circuit/match");
}

/** @param {number} rung */
function play(rung) {
  const { attempt } = store.view;
  if (!attempt || attempt.standings) return sitDown(rung, true);
  if (attempt.rung === rung) return sitDown(rung, false);
  confirmFirst(text().abandon, text().abandonWarning, () => sitDown(rung, true));
}

/** @type {(trouble: HTMLElement, signal: AbortSignal) => HTMLElement} */
function ladderPage(trouble, signal) {
  const tally = html("p", { class: "tally" });
  const [report, card] = [
    html("div", { class: "match-report" }),
    html("div", { class: "match-card" }),
  ];
  const [rungs, wardrobe] = [html("ol", { class: "rungs" }), html("div")];
  // Another match would take the place of the one whose stars are still being counted.
  const isCounting = () =>
    Boolean(store.view.attempt?.standings) &&
    !store.view.attempt?.report &&
    !trouble.hasChildNodes();
  const main = mainButton(() => isCounting() || play(chosen()));
  const lesson = html("span");
  /** @type {number | undefined} */
  let picked;
  const chosen = () => picked ?? store.view.next;

  /** @param {number} rung */
  const choose = (rung) => {
    picked = rung;
    show(store.view);
    main.focus();
  };
  /** @param {CircuitView} view */
  const show = (view) => {
    const { matches, attempt } = view;
    const match = matches[chosen()];
    const isUnderWay = attempt?.rung === chosen() && !attempt.standings;
    main.ariaDisabled = String(isCounting());
    fill(tally, icon("star"), text().stars(view.stars, view.most_stars));
    fill(report, ...(picked === undefined ? lastMatch(view) : []));
    fill(card, ...introduction(match, chosen()));
    main.textContent = isUnderWay ? text().resume : match.stars.won ? text().again : text().play;
    fill(
      lesson,
      match.id in LESSONS && linkButton("quiet", `learn/${LESSONS[match.id]}`, text().lesson),
    );
    fill(
      rungs,
      ...matches.map((each, rung) => rungItem(each, rung === chosen(), () => choose(rung))),
    );
    fill(wardrobe, looks(view, signal));
  };
  store.subscribe(show, signal);
  listenForKeys({ main: () => main, numbered: () => [] }, signal);

  const chosenMatch = html(
    "div",
    { class: "panel section stack" },
    report,
    trouble,
    card,
    html("div", { class: "row" }, main, lesson),
  );
  return html(
    "div",
    { class: "columns learn circuit" },
    pageHead(shell().screens.circuit, tally),
    chosenMatch,
    rungs,
    wardrobe,
  );
}

/** @param {CircuitView} view */
function lastMatch(view) {
  const { attempt, matches } = view;
  if (!attempt?.standings) return [];
  if (!attempt.report) return [html("p", { class: "muted" }, text().judging)];
  return showReport(view, matches[attempt.rung].rivals[0], attempt.report);
}

/** @type {(match: MatchView, rung: number) => HTMLElement[]} */
function introduction({ id, rivals, stacks: [own, each] }, rung) {
  const [place, novelty, line] = text().matches[id];
  return [
    html("div", { class: "faces" }, ...rivals.map(face)),
    html("div", {}, html("small", {}, text().match(rung + 1)), html("h3", {}, place)),
    html("p", { class: "line" }, text().says(tableText().names[rivals[0]], line)),
    html("p", {}, ...explained(`${novelty} ${text().stacks(own, each, rivals.length)}`)),
  ];
}

/** @type {(match: MatchView, isChosen: boolean, choose: () => unknown) => HTMLElement} */
function rungItem({ id, rivals, is_open, stars }, isChosen, choose) {
  const [place, novelty] = text().matches[id];
  const label = html(
    "span",
    { class: "name" },
    html("strong", {}, place),
    " ",
    html("small", {}, novelty),
  );
  const lock = html("span", { role: "img", "aria-label": text().locked }, icon("lock"));
  const item = button("quiet", choose, face(rivals[0]), label, is_open ? starRow(stars) : lock);
  item.disabled = !is_open;
  item.ariaCurrent = isChosen ? "true" : null;
  return html("li", {}, item);
}
