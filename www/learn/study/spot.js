// Any spot: the player enters everyone's actions at the table, and the coach advises on theirs.

import { copyLinkButton, followLink } from "../../shell/share.js";
import { failure } from "../../table/coach/advice.js";
import { ask, withStrategy } from "../../table/coach/ask.js";
import { controller } from "../../table/controller.js";
import { text as games } from "../../table/games/text.js";
import { namesOf } from "../../table/players.js";
import { describeStakes } from "../../table/rules.js";
import { text as tableText } from "../../table/text.js";
import { button, icon } from "../../ui/controls.js";
import { byId, fill, html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { Marks, tableBar } from "../parts.js";
import { playersIn, story } from "../spot.js";
import { text as learn } from "../text.js";
import { counsel } from "./counsel.js";
import { ownCards } from "./own-cards.js";
import { openSetUp } from "./set-up.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { StudyView, TableAction } from "../../../pkg/draw_poker.js" */

/** @param {import("../../shell/router.js").Visit} visit */
export function spotPage({ signal, query }) {
  followLink(query, (open_link) => store.act({ open_link }));
  const marks = new Marks();
  const title = html("div", { class: "title" });
  const setUp = button(
    "outline",
    () => openSetUp(store.view.setting, (set) => store.act({ set })),
    icon("edit"),
    text().setUp,
  );
  const toolbar = tableBar(
    setUp,
    title,
    copyLinkButton(() => `study?${store.view.link}`),
  );
  const trouble = html("div");
  /** @param {TableAction} action */
  const act = async (action) => {
    const { is_playing, strategies } = store.view;
    const play = async () => {
      store.act({ act: action });
      return true;
    };
    // Only the experts need a strategy.
    if (!(await (is_playing ? withStrategy(strategies[1], play) : play())))
      fill(trouble, failure());
  };
  const table = controller({ act, toggle: marks.toggle, toolbar }, signal);
  const cards = ownCards((hold) => store.act({ hold }));
  const advice = counsel();
  const [told, deeds] = [html("div", { class: "stack" }), html("div", { class: "row" })];

  const dealOut = async () => {
    if (store.view.is_playing) store.act({ play: null });
    const { decision, strategies, link } = store.view;
    const play = decision && (await withStrategy(strategies[0], () => ask("deal_out", decision)));
    if (!play) return fill(trouble, failure());
    if (!signal.aborted && store.view.link === link) store.act({ play });
    table.element.scrollIntoView({ block: "nearest" });
  };
  const stop = () => store.act({ play: null });

  store.subscribe((view) => {
    const { table: shown, whole, decision, is_playing, rival_draws } = view;
    const own = shown.seat ?? 0;
    const players = playersIn(shown);
    const who = namesOf(players, own);
    const isBack = shown.actions.length < whole.actions.length;
    const isDue = is_playing ? decision !== null : shown.turn !== null && rival_draws === null;
    const focused = document.activeElement;
    marks.clear();
    fill(trouble);
    fill(
      title,
      html("strong", {}, games().names[shown.variant]),
      html(
        "p",
        { class: "stakes" },
        html("span", {}, tableText().limits[shown.limit]),
        describeStakes(shown, 0)[1],
      ),
    );
    cards.element.hidden = is_playing;
    cards.show(shown.seats[own].cards ?? []);
    fill(
      told,
      story(
        whole,
        who,
        is_playing ? undefined : (words, place) => actionButton(words, place, shown.actions.length),
      ),
      html("small", {}, is_playing ? text().playing : whole.actions.length > 0 && text().goBack),
    );
    fill(
      deeds,
      is_playing
        ? button("outline", stop, text().stop)
        : decision && button("outline", dealOut, text().play),
      isBack && button("quiet", () => store.act({ go_to: null }), text().toEnd),
      isBack && button("quiet", () => store.act("cut"), text().cut),
    );
    advice.show(view, who);
    table.show({
      game: JSON.stringify([view.setting, is_playing]),
      table: shown,
      players,
      own,
      isDue,
      marked: decision && shown.phase === "draw" ? marks.positions : undefined,
      drawn: view.drawn,
      sizes: view.sizes,
      offers: is_playing
        ? [
            [text().stop, stop],
            [text().playAgain, dealOut],
          ]
        : [],
      caption: is_playing ? undefined : question(view, who),
      status: "",
      news: is_playing ? [shown] : [],
      isUnasked: false,
    });
    // The panel's buttons are drawn afresh, and each of them leads on to a move at the table.
    if (!focused?.isConnected) byId("screen").focus({ preventScroll: true });
  }, signal);

  const side = html(
    "aside",
    { class: "hint", "aria-label": text().advice },
    html(
      "div",
      { class: "stack" },
      cards.element,
      html("div", { class: "list-head" }, html("h2", {}, text().advice), deeds),
      trouble,
      advice.element,
      html("h2", {}, learn().story),
      told,
    ),
  );
  return html("div", { class: "table-and-hint" }, table.element, side);
}

/** @type {(words: string, place: number, shown: number) => HTMLElement} */
function actionButton(words, place, shown) {
  const goBack = () => {
    store.act({ go_to: place });
    document.querySelector(".table")?.scrollIntoView({ block: "nearest" });
  };
  const element = button("quiet", goBack, words);
  element.ariaCurrent = place === shown ? "step" : null;
  return element;
}

/** @type {(view: StudyView, who: string[]) => HTMLElement} */
function question({ table: { turn, seat }, rival_draws }, who) {
  if (turn === null) return html("p", { class: "news" }, text().over);
  if (turn === seat) {
    const goDown = () => document.querySelector(".hint h2")?.scrollIntoView({ block: "start" });
    return html(
      "div",
      { class: "your-move" },
      text().yourMove,
      button("quiet", goDown, text().seeAdvice),
    );
  }
  if (rival_draws === null) return html("p", { class: "news" }, text().whatDoes(who[turn]));
  const counts = Array.from({ length: rival_draws + 1 }, (_, count) => {
    const discard = [...Array(count).keys()];
    const choice = button(
      "outline",
      () => store.act({ act: { type: "draw", discard } }),
      number(count),
    );
    choice.toggleAttribute("data-repeatable");
    return choice;
  });
  return html(
    "div",
    { class: "draw-counts" },
    html("p", { class: "news" }, text().howMany(who[turn])),
    ...counts,
  );
}
