// The coach's hint, beside the table. Once it is open, it follows the player's decisions.

import { iconButton } from "../../ui/controls.js";
import { fill, html, uniqueId } from "../../ui/dom.js";
import { namesAt } from "../players.js";
import { store, tables } from "../store.js";
import { failure, showAdvice, thinking } from "./advice.js";
import { ask } from "./ask.js";
import { noteHint } from "./rating.js";
import { coach } from "./store.js";
import { text } from "./text.js";

/** @typedef {ReturnType<typeof hintPanel>} HintPanel */

/** @param {AbortSignal} signal */
export function hintPanel(signal) {
  const body = html("div", { class: "counsel stack", "aria-live": "polite" });
  const heading = html("h2", { id: uniqueId() }, text().hint);
  const element = html(
    "aside",
    { class: "hint", id: uniqueId(), "aria-labelledby": heading.id, hidden: true },
    html(
      "header",
      {},
      heading,
      iconButton("close", text().closeHint, () => setOpen(false)),
    ),
    body,
  );
  let isDue = false;
  /** The question that the body answers, or is waiting to. */
  let about = { decision: "", marks: "" };

  const refresh = async () => {
    const played = !element.hidden && isDue && tables.played();
    const { marked, frames } = store.view;
    const asked = { decision: JSON.stringify(played), marks: marked.join() };
    const isSameDecision = asked.decision === about.decision;
    if (isSameDecision && asked.marks === about.marks) return;
    about = asked;
    if (!isSameDecision)
      fill(body, played ? thinking() : html("p", { class: "muted" }, text().awaitsTurn));
    if (!played) return;
    noteHint(played);
    const hint = await ask("hint", played, marked);
    if (asked === about) fill(body, ...(hint ? showAdvice(hint, namesAt(frames[0])) : [failure()]));
  };

  /** @param {boolean} isOpen */
  const setOpen = (isOpen) => {
    element.hidden = !isOpen;
    element.dispatchEvent(new Event("toggle"));
    refresh();
    // Where it lies below the table, only its first lines need come into view.
    if (isOpen) heading.scrollIntoView({ block: "nearest" });
  };
  coach.subscribe(({ on }) => on || element.hidden || setOpen(false), signal);
  return {
    element,
    toggle: () => setOpen(Boolean(element.hidden)),
    /** @param {boolean} isPlayersTurn */
    show(isPlayersTurn) {
      isDue = isPlayersTurn;
      refresh();
    },
  };
}
