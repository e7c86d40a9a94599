// The host's form for the house rules.

import { engine } from "../../full-engine.js";
import { field } from "../../shell/field.js";
import { select } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { kindChoices, segments } from "../kind-choices.js";
import { text as table } from "../text.js";
import { text } from "./text.js";

/** @import { RoomSettings } from "../../../pkg/draw_poker.js" */

/** @typedef {(change: Partial<RoomSettings>) => unknown} OnChange */

const AMOUNTS = /** @type {const} */ (["small_blind", "big_blind", "ante", "stack"]);
const MOST_CHIPS = 100_000_000;
const REBUYS = [0, 1, 2, 3, 5];
const LEVELS = [3, 6, 10, 15, 20, 30];

/** @type {(settings: RoomSettings, onChange: OnChange) => HTMLElement} */
export function clockChoice({ clock }, onChange) {
  /** @type {Record<string, string>} */
  const labels = Object.fromEntries([30, 60, 180].map((time) => [time, text().seconds(time)]));
  labels.off = text().off;
  return segments(text().clock, labels, String(clock ?? "off"), (chosen) =>
    onChange({ clock: Number(chosen) || null }),
  );
}

/**
 * @param {string} legend
 * @param {[count: number | null, label: string][]} counts
 * @param {number | null} chosen
 * @param {(count: number | undefined) => unknown} onChange
 */
function countChoice(legend, counts, chosen, onChange) {
  const options = counts.map(([count, label]) => ({ value: String(count), label }));
  const picker = select(options, String(chosen));
  picker.addEventListener("change", () => onChange(counts[picker.selectedIndex][0] ?? undefined));
  return html("label", { class: "game-picker" }, html("span", {}, legend), picker);
}

/**
 * What is offered depends on whether it is a tournament.
 * @type {(settings: RoomSettings, onChange: OnChange) => (HTMLElement | false)[]}
 */
function formatChoices(settings, onChange) {
  const { rebuys, hands_a_level } = engine.InternalFriends.amounts(settings);
  const counts = settings.tournament ? REBUYS : [null, ...REBUYS];
  return [
    countChoice(
      text().rebuys,
      counts.map((count) => [count, text().rebuysOf(count)]),
      rebuys,
      (rebuys) => onChange({ rebuys }),
    ),
    settings.tournament &&
      countChoice(
        text().levels,
        LEVELS.map((hands) => [hands, table().hands(hands)]),
        hands_a_level,
        (hands_a_level) => onChange({ hands_a_level }),
      ),
  ];
}

/**
 * An empty field is the usual amount, which it shows faintly.
 * @type {(name: (typeof AMOUNTS)[number], first: number | null | undefined, onChange: OnChange) => ReturnType<typeof field<HTMLInputElement>>}
 */
function amountField(name, first, onChange) {
  const input = html("input", { inputmode: "numeric", autocomplete: "off", value: first ?? "" });
  const amount = field({ label: text().amounts[name] }, input);
  /** @param {string} typed */
  const read = (typed) =>
    typed.trim() ? engine.InternalTable.read_amount(typed, 1, MOST_CHIPS) : undefined;
  input.addEventListener("change", () => {
    amount.submit((typed) => onChange({ [name]: read(typed) }));
    onChange({});
  });
  return amount;
}

/**
 * @param {RoomSettings} first
 * @param {(settings: RoomSettings | undefined) => unknown} onChange With none, something is amiss.
 */
export function houseRulesForm(first, onChange) {
  const settings = { ...first };
  const problem = html("p", { class: "problem", role: "alert" });
  const byFormat = html("div", { class: "stake-choices" });
  /** Tells whether a game can be played by what the form now says. */
  const show = () => {
    const amounts = engine.InternalFriends.amounts(settings);
    const isUsed = {
      small_blind: amounts.has_blinds,
      big_blind: true,
      ante: amounts.ante > 0,
      stack: true,
    };
    for (const [index, name] of AMOUNTS.entries()) {
      fields[index].element.hidden = !isUsed[name];
      fields[index].input.placeholder = number(amounts[name]);
    }
    const label = /** @type {HTMLElement} */ (fields[1].element.querySelector("label"));
    label.textContent = amounts.has_blinds ? text().amounts.big_blind : text().firstBet;
    problem.textContent = amounts.are_playable ? "" : text().refusals["bad-rules"];
    const isMistyped = fields.some(
      ({ element, input }) => !element.hidden && input.ariaInvalid === "true",
    );
    return amounts.are_playable && !isMistyped;
  };
  /** @type {OnChange} */
  const change = (part) => {
    const wasTournament = settings.tournament;
    Object.assign(settings, part);
    if (settings.tournament !== wasTournament) fill(byFormat, ...formatChoices(settings, change));
    onChange(show() ? settings : undefined);
  };
  const fields = AMOUNTS.map((name) => amountField(name, settings[name], change));
  show();
  return html(
    "div",
    { class: "game-panel" },
    ...kindChoices(settings, change),
    html("div", { class: "amounts" }, ...fields.map(({ element }) => element)),
    problem,
    fill(byFormat, ...formatChoices(settings, change)),
    clockChoice(settings, change),
    segments(text().computers, table().levels, settings.level, (level) => change({ level })),
  );
}
