// The coach's panel: its switch, the summary and the kept hands.

import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { store } from "../store.js";
import { text as tableText } from "../text.js";
import { handList } from "./hand-list.js";
import { coach, kept } from "./store.js";
import { summary } from "./summary.js";
import { text } from "./text.js";

export function openCoachPanel() {
  const { kind } = store.view;
  const onOff = toggle({ label: text().switch, hint: text().aboutSwitch }, (on) =>
    coach.act({ switch: on }),
  );
  const overview = html("div", { class: "overview stack" });
  const list = handList(kind);
  const dialog = openDialog(
    text().coach,
    onOff.element,
    html("p", { class: "muted" }, tableText().kind(kind)),
    overview,
    list.element,
    html("a", { class: "button outline", href: "#study/hands" }, text().imports),
    html("small", {}, text().keeps),
  );
  dialog.classList.add("coach-dialog");

  /** What was last drawn. It is drawn again only for a change, which would drop the focus. */
  let drawn = "";
  const show = () => {
    const { on } = coach.view;
    const past = kept.past(kind, "latest");
    const { hands, judged } = past;
    const isBusy = on && judged < hands.length;
    onOff.input.checked = on;
    if (isBusy) {
      const bar = html("progress", { max: hands.length, value: judged });
      fill(overview, html("label", {}, text().judging(judged, hands.length), bar));
    }
    const state = JSON.stringify([on, isBusy, hands.length, !isBusy && past.chips]);
    if (state === drawn) return;
    drawn = state;
    list.element.hidden = hands.length === 0;
    list.refresh();
    if (hands.length === 0) fill(overview, html("p", {}, text().noHands));
    else if (!isBusy) fill(overview, ...(on ? summary(past) : []));
  };
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  coach.subscribe(show, open.signal);
}
