// The Play screen: five cards, one button and the rank.

import { names } from "../cards/names.js";
import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { preferSound, watchPreferences } from "../shell/preferences.js";
import { copyLinkButton, followLink } from "../shell/share.js";
import { text as shell } from "../shell/text.js";
import { button, icon, mainButton, toggle } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { sentences } from "../ui/sentences.js";
import { coachPanel } from "./coach.js";
import { ladder } from "./ladder.js";
import { openRules, pendingChange, unusualRules } from "./rules.js";
import { openSetUp } from "./set-up.js";
import { drawLabel, handPhrases, stage } from "./stage.js";
import { store } from "./store.js";
import { text } from "./text.js";
import { verdict } from "./verdict.js";

/** @import { PlayView } from "../../pkg/draw_poker.js" */

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal, query }) {
  followLink(query, (open_link) => store.act({ open_link }));

  const goal = html("p", { class: "goal" }, text().goal);
  const rules = button("quiet", openRules);
  rules.classList.add("rule");
  const felt = stage((position) => {
    store.act({ toggle: position });
    announce(mainLabel(store.view));
  });
  const main = mainButton(() => {
    store.act(store.view.game.phase === "select" ? "draw" : "deal");
    announceHand();
  });
  const backToTheCards = () => {
    main.focus();
    announceHand();
  };
  const remarks = html("div", { class: "remarks" });
  const extras = afterFirstDraw(signal);
  const ranks = ladder();
  const coach = coachPanel(main);
  const coachSwitch = toggle({ label: text().coach }, (set_coach) => store.act({ set_coach }));

  store.subscribe((view) => {
    const { game } = view;
    const rulesName = game.rules === "standard" ? text().ruleSets.standard : text().aceLow;
    fill(rules, html("span", {}, rulesName), html("u", {}, text().change));
    felt.show(game, view.payoff);
    for (const extra of extras) extra.hidden = !view.has_drawn;
    main.textContent = mainLabel(view);
    const pending = pendingChange(view);
    const waiting = view.hand_waiting && html("small", {}, text().handWaiting);
    const unusual = unusualRules(game).map((rule) => html("small", {}, rule));
    fill(
      remarks,
      broadwayOffer(view, main),
      ...unusual,
      pending && html("p", {}, pending),
      waiting,
      view.is_ready_for_more && invitation(),
    );
    ranks.show(view);
    coach.show(view);
    coachSwitch.input.checked = view.coach !== null;
  }, signal);
  listenForKeys({ main: () => main, numbered: () => felt.cards }, signal);

  const tools = html(
    "div",
    { class: "row tools panel extras" },
    rules,
    coachSwitch.element,
    button("quiet", () => openSetUp(backToTheCards), icon("edit"), text().setUp),
    copyLinkButton(() => `play?${store.view.link}`),
    ...extras,
  );
  const column = [goal, ...felt.elements, main, coach.element, remarks, tools];
  return html("div", { class: "play" }, html("div", { class: "stage" }, ...column), ranks.element);
}

/**
 * What a newcomer is spared until their first draw.
 * @param {AbortSignal} signal
 */
function afterFirstDraw(signal) {
  const daily = html(
    "a",
    { class: "button quiet", href: "#daily" },
    icon("calendar"),
    shell().screens.daily,
  );
  const soundSwitch = toggle({ label: shell().sound.label }, preferSound);
  watchPreferences(({ sound }) => {
    soundSwitch.input.checked = sound;
  }, signal);
  return [daily, soundSwitch.element];
}

function invitation() {
  const lesson = html("a", { class: "button outline", href: "#learn/first" }, text().firstLesson);
  return html("div", { class: "offer invitation" }, html("p", {}, text().invitation), lesson);
}

/** @param {PlayView} view */
const mainLabel = ({ game }) => (game.phase === "done" ? text().deal : drawLabel(game));

function announceHand() {
  const { game, payoff, denied_broadway, coach } = store.view;
  const parts = [
    ...handPhrases(game, payoff),
    denied_broadway && text().wouldBe(names().categories[denied_broadway]),
    payoff && coach && verdict(coach.decision),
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
