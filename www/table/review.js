// The last finished hand, with all cards up.

import { miniCards } from "../cards/face.js";
import { rankName } from "../cards/names.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { describeEvent, describePots } from "./commentary.js";
import { store } from "./store.js";
import { text } from "./text.js";

export function openReview() {
  if (!store.view.review) return;
  const { table: played, hands, phh } = store.view.review;
  const seats = hands.map(([dealt, last, rank], seat) => {
    const { name, folded, drew } = played.seats[seat];
    const made = `${rankName(rank).join("")}${folded ? ` · ${text().deeds.fold(0)}` : ""}`;
    return html(
      "li",
      {},
      html("p", {}, html("strong", {}, text().names[name]), " ", html("small", {}, made)),
      html(
        "div",
        { class: "row" },
        miniCards(dealt, (code) => !last.includes(code)),
        Boolean(drew) && "→",
        Boolean(drew) && miniCards(last),
      ),
    );
  });
  const events = played.actions.map((event) => html("li", {}, describeEvent(played, event)));
  openDialog(
    text().handNumber(played.hand),
    ...describePots(played).map((line) => html("p", {}, line)),
    html("ul", { class: "reveal" }, ...seats),
    html("ol", { class: "events" }, ...events),
    button("outline", () => download(`draw-poker-hand-${played.hand}.phh`, phh), text().savePhh),
  );
}
