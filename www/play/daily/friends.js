// Friends' results for a date, beside the player's own.

import { destroyPartOf } from "../../shell/undo.js";
import { iconButton } from "../../ui/controls.js";
import { table } from "../../ui/data.js";
import { number } from "../../ui/i18n.js";
import { make } from "./store.js";
import { text } from "./text.js";

/** @import { RunView } from "../../../pkg/draw_poker.js" */

/**
 * A link has no name in it, so friends are numbered in the order that theirs were opened.
 * @type {(place: number, friends: RunView[]) => string}
 */
export const friendName = (place, friends) =>
  friends.length === 1 ? text().friend : `${text().friend} ${number(place + 1)}`;

/** @type {(name: string, place: number) => HTMLElement} */
function removeButton(name, place) {
  const deed = { verb: text().remove(name), warning: text().removeWarning, record: "daily" };
  return iconButton("close", deed.verb, () =>
    destroyPartOf(deed, () => make({ remove_friend: place })),
  );
}

/** @type {(own: RunView, friends: RunView[]) => HTMLElement} The closest to perfect play first. */
export function standings(own, friends) {
  const others = friends.map(({ score }, place) => {
    const name = friendName(place, friends);
    return { name, score, remove: removeButton(name, place) };
  });
  const everyone = [{ name: text().you, score: own.score, remove: undefined }, ...others];
  everyone.sort((one, other) => other.score.accuracy - one.score.accuracy);
  const rows = everyone.map(({ name, score, remove }) => [
    name,
    text().accuracy(score),
    number(score.best_holds),
    number(score.points),
    remove,
  ]);
  return table(["", text().skill, text().bestHolds, text().points, ""], rows);
}
