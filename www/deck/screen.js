// The Deck screen: every card in sight while it is shuffled and dealt.

import { miniCards } from "../cards/face.js";
import { cardNames } from "../cards/names.js";
import { engine } from "../full-engine.js";
import { listenForKeys } from "../shell/keys.js";
import { announce } from "../shell/notices.js";
import { Store } from "../shell/store.js";
import { button, choice, mainButton, toggle } from "../ui/controls.js";
import { section } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { fairnessTest } from "./fairness.js";
import { spread } from "./spread.js";
import { text } from "./text.js";

const store = new Store(new engine.InternalDeck());

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal }) {
  /** @param {import("../../pkg/draw_poker.js").DeckAction} action */
  const act = (action) => {
    store.act(action);
    const dealt = action === "deal" ? store.view.hands.map(cardNames) : [];
    announce([...dealt, state.textContent, shortage.textContent].join(" "));
  };
  const deck = spread();
  const state = html("p", { class: "muted" });
  const joker = toggle({ label: text().joker }, (set_joker) => act({ set_joker }));
  const seats = [1, 2, 3, 4, 5, 6].map((value) => ({ value, label: String(value) }));
  const players = choice({ legend: text().players, look: "segments" }, seats, (set_players) =>
    act({ set_players }),
  );
  const main = mainButton(() => act(store.view.can_deal ? "deal" : "shuffle"));
  const shortage = html("p", { class: "shortage" });
  const hands = html("ol", { class: "dealt-hands" });

  store.subscribe((view) => {
    deck.show(view);
    state.textContent = text().state(view.shuffled, view.left, view.cards.length);
    joker.input.checked = view.joker;
    players.show(view.players);
    main.textContent = view.can_deal ? text().deal(view.players) : text().reshuffle;
    shortage.textContent = view.can_deal ? "" : text().tooFew(view.left, view.players);
    const rows = view.hands.map((cards, seat) =>
      html("li", {}, text().player(seat + 1), miniCards(cards)),
    );
    fill(hands, ...rows);
  }, signal);
  listenForKeys({ main: () => main, numbered: () => [] }, signal);

  const tools = html(
    "div",
    { class: "row" },
    button("outline", () => act("shuffle"), text().shuffle),
    button("outline", () => act("sort"), text().sort),
    joker.element,
  );
  return html(
    "div",
    { class: "columns deck" },
    html(
      "div",
      { class: "stack" },
      html("div", { class: "deck-bar" }, tools, state),
      ...deck.parts,
    ),
    section(text().dealing, players.element, main, shortage, hands),
    fairnessTest(signal),
  );
}
