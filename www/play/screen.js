// The Play screen: five cards, one button and the rank.

import { HandOfCards } from "../cards/hand.js";
import { cardNames, names, rankName } from "../cards/names.js";
import { rankLine } from "../cards/rank-line.js";
import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { copyLinkButton, followLink } from "../shell/share.js";
import { button, icon, mainButton, toggle } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { sentences } from "../ui/sentences.js";
import { coachPanel, review } from "./coach.js";
import { ladder } from "./ladder.js";
import { openRules, pendingChange, ruleStatement } from "./rules.js";
import { openSetUp } from "./set-up.js";
import { store } from "./store.js";
import { text } from "./text.js";

/** @import { PlayView } from "../../pkg/draw_poker.js" */

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal, query }) {
  followLink(query, (open_link) => store.act({ open_link }));

  const rules = button("quiet", openRules);
  rules.classList.add("rule");
  const hand = new HandOfCards((position) => {
    store.act({ toggle: position });
    announce(mainLabel(store.view));
  });
  const rank = rankLine();
  const instruction = html("p", { class: "instruction" });
  const main = mainButton(() => {
    store.act(store.view.game.phase === "select" ? "draw" : "deal");
    announceHand();
  });
  const backToTheCards = () => {
    main.focus();
    announceHand();
  };
  const remarks = html("div", { class: "remarks" });
  const ranks = ladder();
  const coach = coachPanel(main);
  const coachSwitch = toggle({ label: text().coach }, (set_coach) => store.act({ set_coach }));

  store.subscribe((view) => {
    const { game } = view;
    const done = game.phase === "done";
    fill(rules, html("span", {}, ruleStatement(game)), html("u", {}, text().change));
    hand.show(game.cards, game.phase);
    rank.show(rankName(game), done);
    instruction.textContent = done ? text().afterDraw : text().beforeDraw;
    main.textContent = mainLabel(view);
    const pending = pendingChange(view);
    fill(remarks, broadwayOffer(view, main), pending && html("p", {}, pending));
    ranks.show(view);
    coach.show(view);
    coachSwitch.input.checked = view.coach !== null;
  }, signal);
  listenForKeys({ main: () => main, numbered: () => hand.buttons }, signal);

  const tools = html(
    "div",
    { class: "row tools" },
    button("quiet", () => openSetUp(backToTheCards), icon("edit"), text().setUp),
    copyLinkButton(() => `play?${store.view.link}`),
    coachSwitch.element,
  );
  const stage = [
    rules,
    hand.element,
    rank.element,
    instruction,
    main,
    remarks,
    coach.element,
    tools,
  ];
  return html("div", { class: "play" }, html("div", { class: "stage" }, ...stage), ranks.element);
}

/** @param {PlayView} view */
function mainLabel({ game }) {
  const marked = game.cards.filter((card) => card.marked).length;
  return game.phase === "done" ? text().deal : text().draw(marked);
}

function announceHand() {
  const { game, denied_broadway, coach } = store.view;
  const done = game.phase === "done";
  const codes = game.cards.filter((card) => card.drawn || !done).map((card) => card.code);
  const parts = [
    codes.length > 0 && (done ? text().drew : text().dealt)(cardNames(codes)),
    rankName(game).join(""),
    denied_broadway && text().wouldBe(names().categories[denied_broadway]),
    done && coach && review(coach),
  ];
  announce(sentences(parts));
}

/**
 * Answers the player who holds 10-J-Q-K-A and wonders where the straight went.
 * @param {PlayView} view
 * @param {HTMLElement} main Takes the focus when the offer's button goes.
 */
function broadwayOffer({ denied_broadway, next_rules }, main) {
  if (!denied_broadway) return undefined;
  const accept = () => {
    store.act("adopt_standard_rules");
    announce(pendingChange(store.view));
    main.focus();
  };
  return html(
    "div",
    { class: "panel offer" },
    html("p", {}, text().wouldBe(names().categories[denied_broadway])),
    next_rules !== "standard" && button("outline", accept, text().adoptStandard),
  );
}
