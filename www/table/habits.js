// What the player has seen of how a seat plays.

import { bar } from "../ui/data.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { face } from "./felt/faces.js";
import { text } from "./text.js";

/** @import { TableScreenView } from "../../pkg/draw_poker.js" */

/** @type {(label: string, count: number, outOf: number) => HTMLElement | false} */
const tally = (label, count, outOf) =>
  outOf > 0 &&
  html("li", {}, label, " ", html("b", {}, text().outOf(count, outOf)), bar(count / outOf));

/**
 * @param {TableScreenView} view
 * @param {number} seat
 */
export function openHabits({ frames, habits }, seat) {
  const { name } = frames[0].seats[seat];
  const [counts, traits] = habits[seat];
  const { hands = 0, played = 0, raised = 0, pats = 0, bluffs = 0, shown_bets = 0 } = counts;
  const { tallies } = text();
  const standingOut = traits.map((trait) => {
    const [label, meaning] = text().traits[trait];
    return html("li", {}, html("strong", {}, label), " ", meaning);
  });
  const about = html("p", {}, text().characters[name], html("small", {}, text().watched(hands)));
  openDialog(
    text().names[name],
    html("div", { class: "portrait" }, face(name), about),
    traits.length > 0
      ? html("ul", { class: "traits" }, ...standingOut)
      : html("p", { class: "muted" }, text().noTraits),
    hands > 0 &&
      html(
        "ul",
        { class: "tallies" },
        tally(tallies.played, played, hands),
        tally(tallies.raised, raised, hands),
        tally(tallies.pats, pats, hands),
        tally(tallies.bluffs, bluffs, shown_bets),
      ),
  );
}
