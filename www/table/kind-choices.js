// Choosing a kind of game.

import { engine } from "../full-engine.js";
import { choice, select } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { text as games } from "./games/text.js";
import { text } from "./text.js";

/** @import { Kind, TableVariant } from "../../pkg/draw_poker.js" */

/** @typedef {Pick<Kind, "variant" | "mixed" | "antes" | "limit" | "tournament"> & { dealers_choice?: boolean }} Game */
/** @typedef {TableVariant | "mixed" | "dealers-choice"} GameName */

/** @type {(game: Pick<Game, "variant" | "mixed" | "dealers_choice">) => GameName} */
export const nameOfGame = ({ variant = "five-card-draw", mixed, dealers_choice }) =>
  dealers_choice ? "dealers-choice" : mixed ? "mixed" : variant;

/** @param {Pick<Game, "mixed" | "dealers_choice">} game */
export const hasManyGames = ({ mixed, dealers_choice }) => Boolean(mixed || dealers_choice);

/**
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, string>} labels
 * @param {string} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function segments(legend, labels, chosen, onChange) {
  const values = /** @type {Value[]} */ (Object.keys(labels));
  const options = values.map((value) => ({ value, label: labels[value] }));
  const control = choice({ legend, look: "segments" }, options, onChange);
  control.show(/** @type {Value} */ (chosen));
  return control.element;
}

/**
 * What choosing a game comes to. The limit and the antes stay, where that game has them.
 * @type {(game: Game, name: GameName) => Game}
 */
function withGame(game, name) {
  const offers = engine.InternalTable.games();
  const { variant, limits, takes_antes } =
    offers.find((offer) => offer.variant === name) ?? offers[0];
  const [mixed, dealers_choice] = [name === "mixed", name === "dealers-choice"];
  const limit = name === variant && limits.includes(game.limit) ? game.limit : limits[0];
  return { ...game, variant, mixed, dealers_choice, limit, antes: game.antes && takes_antes };
}

/**
 * The limits and the antes, where the game leaves any choice of them.
 * @type {(game: Game, change: (part: Partial<Game>) => unknown) => (HTMLElement | false)[]}
 */
function stakeChoices(game, change) {
  const { variant, limit, antes } = game;
  const { legends, limits: names, antesOrNot } = text();
  const offer = engine.InternalTable.games().find((other) => other.variant === variant);
  const limits = Object.fromEntries(
    (hasManyGames(game) ? [] : (offer?.limits ?? [])).map((each) => [each, names[each]]),
  );
  const setLimit = (/** @type {string} */ chosen) =>
    change({ limit: /** @type {Game["limit"]} */ (chosen) });
  return [
    Object.keys(limits).length > 1 && segments(legends.limit, limits, limit, setLimit),
    Boolean(offer?.takes_antes) &&
      segments(legends.antes, antesOrNot, antes ? "on" : "off", (chosen) =>
        change({ antes: chosen === "on" }),
      ),
  ];
}

/**
 * The game, the format and the stakes, and a line on what each means.
 * @param {Game} kind
 * @param {(change: Game) => unknown} onChange
 * @param {GameName[]} leftOut
 */
export function kindChoices(kind, onChange, leftOut = []) {
  const { variant, mixed, dealers_choice, antes, limit, tournament } = kind;
  const { legends, formats, hints } = text();
  /** @type {Game} */
  let game = { variant, mixed, dealers_choice, antes, limit, tournament };
  const aboutGame = html("small", { class: "about-game one-line" });
  const aboutStakes = html("small", { class: "about-game" });
  const stakes = html("div", { class: "stake-choices" });
  const explain = () => {
    const format = game.tournament ? hints.tournament : hints.cash;
    aboutGame.textContent = games().about[nameOfGame(game)];
    aboutStakes.textContent = `${format} ${hints[hasManyGames(game) ? "mixed" : game.limit]}`;
  };
  /** @param {Partial<Game>} part */
  const change = (part) => {
    game = { ...game, ...part };
    explain();
    onChange(game);
  };

  const names = /** @type {GameName[]} */ (Object.keys(games().names));
  const offered = names.filter((name) => !leftOut.includes(name));
  const options = offered.map((value) => ({ value, label: games().names[value] }));
  const picker = select(options, nameOfGame(game));
  picker.addEventListener("change", () => {
    change(withGame(game, /** @type {GameName} */ (picker.value)));
    fill(stakes, ...stakeChoices(game, change));
  });
  explain();
  return [
    html("label", { class: "game-picker" }, html("span", {}, legends.game), picker),
    aboutGame,
    segments(legends.format, formats, tournament ? "tournament" : "cash", (format) =>
      change({ tournament: format === "tournament" }),
    ),
    fill(stakes, ...stakeChoices(game, change)),
    aboutStakes,
  ];
}
