// The coach's view of the spot on show. It follows each change.

import { failure, showAdvice, thinking } from "../../table/coach/advice.js";
import { ask, withStrategy } from "../../table/coach/ask.js";
import { fill, html } from "../../ui/dom.js";
import { text } from "./text.js";

export function counsel() {
  const element = html("div", { class: "counsel stack", "aria-live": "polite" });
  let about = "";
  return {
    element,
    /** @type {(view: import("../../../pkg/draw_poker.js").StudyView, who: string[]) => Promise<unknown>} */
    async show({ decision, strategies: [strategy] }, who) {
      const asked = JSON.stringify(decision);
      if (asked === about) return;
      about = asked;
      if (!decision) return fill(element, html("p", { class: "muted" }, text().awaitsTurn));
      fill(element, thinking());
      const hint = await withStrategy(strategy, () => ask("study", decision));
      if (asked === about) fill(element, ...(hint ? showAdvice(hint, who) : [failure()]));
    },
  };
}
