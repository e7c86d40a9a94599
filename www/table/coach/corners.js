// The coach's switch and buttons, in the corners that the oval leaves free below.

import { button, icon } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { tables } from "../store.js";
import { askForJudgement } from "./ask.js";
import { openCoachPanel } from "./panel.js";
import { openPlayed } from "./played.js";
import { coach } from "./store.js";
import { text } from "./text.js";

/**
 * @param {import("./hint.js").HintPanel} hintPanel
 * @param {() => unknown} catchUp Shows the table as it stands, which the list of hands would give away.
 * @param {AbortSignal} signal
 */
export function coachCorners(hintPanel, catchUp, signal) {
  const flip = () => coach.act({ switch: !coach.view.on });
  const onOff = button("quiet", flip, html("span", { class: "knob" }), text().coach);
  onOff.role = "switch";
  onOff.classList.add("coach-switch");
  const openPanel = () => {
    catchUp();
    openCoachPanel();
  };
  const panel = button("quiet", openPanel, icon("cap"), text().pastHands);
  panel.classList.add("past-button");
  const hint = button("quiet", hintPanel.toggle, icon("bulb"), text().hint);
  hint.classList.add("hint-button");
  const showWhetherOpen = () =>
    hint.setAttribute("aria-expanded", String(!hintPanel.element.hidden));
  hint.setAttribute("aria-controls", hintPanel.element.id);
  hintPanel.element.addEventListener("toggle", showWhetherOpen);
  showWhetherOpen();
  const verdict = button("quiet", () => openPlayed(tables.played()));
  /** @type {"due" | "over" | "waiting"} */
  let stage = "waiting";
  /** The finished hand that the verdict is for, or is awaited for. */
  let about = "";

  const refresh = async () => {
    const { on } = coach.view;
    onOff.ariaChecked = String(on);
    hint.hidden = !on || stage !== "due";
    const played = on && stage === "over" && tables.played();
    const asked = JSON.stringify(played);
    if (asked === about) return;
    about = asked;
    verdict.hidden = true;
    const judgement = played && (await askForJudgement({ played }));
    if (asked !== about || !judgement || !judgement.mark) return;
    const { mark, cost } = judgement;
    verdict.ariaLabel = verdict.title = text().verdicts[mark](cost);
    const sign = { best: "✓", close: "≈", mistake: "!" }[mark];
    fill(verdict, html("span", { class: "mark", "data-mark": mark }, sign)).hidden = false;
  };
  coach.subscribe(refresh, signal);
  return {
    element: html("div", { class: "coach-corners" }, onOff, panel, hint, verdict),
    /** @param {typeof stage} next */
    show(next) {
      stage = next;
      refresh();
    },
  };
}
