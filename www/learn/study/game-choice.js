// A game, and one of the limits that it is played at.

import { engine } from "../../full-engine.js";
import { field } from "../../shell/field.js";
import { text as games } from "../../table/games/text.js";
import { text as tableText } from "../../table/text.js";
import { offer, select } from "../../ui/controls.js";

/** @import { Limit, TableVariant } from "../../../pkg/draw_poker.js" */

/** @type {(first: { variant: TableVariant, limit?: Limit }, onChange: () => unknown) => { game: HTMLElement, limit: HTMLElement, chosen: () => { variant: TableVariant, limit: Limit } }} */
export function gameChoice(first, onChange) {
  const offers = engine.InternalTable.games();
  const game = select(
    offers.map(({ variant }) => ({ value: variant, label: games().names[variant] })),
    first.variant,
  );
  const limit = select([], "");
  const offerLimits = () => {
    const options = offers[game.selectedIndex].limits.map((value) => ({
      value,
      label: tableText().limits[value],
    }));
    offer(limit, options, limit.value || (first.limit ?? ""));
  };
  offerLimits();
  game.addEventListener("change", offerLimits);
  for (const choice of [game, limit]) choice.addEventListener("change", onChange);
  const { legends } = tableText();
  return {
    game: field({ label: legends.game }, game).element,
    limit: field({ label: legends.limit }, limit).element,
    chosen: () => ({
      variant: offers[game.selectedIndex].variant,
      limit: /** @type {Limit} */ (limit.value),
    }),
  };
}
