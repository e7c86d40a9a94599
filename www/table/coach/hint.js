// A hint on the decision that is due.

import { miniCards } from "../../cards/face.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { store, tables } from "../store.js";
import { failure, showAdvice, thinking } from "./advice.js";
import { askForHint } from "./ask.js";
import { text } from "./text.js";

export async function openHint() {
  const body = html("div", { class: "counsel stack", "aria-live": "polite" }, thinking());
  openDialog(text().hint, body).classList.add("coach-dialog");
  const hint = await askForHint(tables.played(), store.view.marked);
  if (hint) fill(body, miniCards(hint.cards), ...showAdvice(hint));
  else fill(body, failure());
}
