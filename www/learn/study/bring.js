// Pasting, dropping or picking hand histories, and what came of it.

import { field } from "../../shell/field.js";
import { announce } from "../../shell/notices.js";
import { failure } from "../../table/coach/advice.js";
import { button } from "../../ui/controls.js";
import { section } from "../../ui/data.js";
import { confirmFirst } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { language } from "../../ui/i18n.js";
import { text as ui } from "../../ui/text.js";
import { library } from "./library.js";
import { MOST_BYTES, readHands, textOf } from "./reading.js";
import { text } from "./text.js";

/** @import { Import, Skipped } from "../../../pkg/draw_poker.js" */

/** @param {AbortSignal} signal */
export function bringPanel(signal) {
  const words = text().hands;
  const outcome = html("div", { class: "stack outcome" });
  let reading = new AbortController();
  signal.addEventListener("abort", () => reading.abort());
  /** @param {string} problem */
  const refuse = (problem) =>
    fill(outcome, html("p", { class: "problem", role: "alert" }, problem));

  /** @param {File[]} files */
  const bring = async (files) => {
    if (files.length === 0) return;
    reading.abort();
    reading = new AbortController();
    const own = reading;
    if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_BYTES)
      return refuse(words.tooLarge);
    const progress = html("progress", { value: 0 });
    const cancel = () => {
      own.abort();
      fill(outcome);
    };
    fill(
      outcome,
      html("label", {}, words.reading, progress),
      button("outline", cancel, ui().cancel),
    );

    const texts = await Promise.all(files.map((file) => textOf(file).catch(() => null)));
    if (own.signal.aborted) return;
    if (texts.includes(null)) return refuse(words.unreadable(files[texts.indexOf(null)].name));
    const imports = await readHands(
      texts.map(String),
      (share) => progress.setAttribute("value", String(share)),
      own.signal,
    );
    if (own.signal.aborted) return;
    if (imports) keep(imports, files, outcome);
    else fill(outcome, failure());
  };

  const picker = html("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    bring([...(picker.files ?? [])]);
    picker.value = "";
  });
  // The text is never put in the box, where megabytes of it would stall the page.
  const box = html("textarea", { rows: 2 });
  box.addEventListener("paste", (event) => {
    event.preventDefault();
    const { files = [] } = event.clipboardData ?? {};
    bring(
      files.length > 0
        ? [...files]
        : [new File([event.clipboardData?.getData("text") ?? ""], words.pasted)],
    );
  });
  // A phone's keyboard can paste with no such event.
  box.addEventListener("input", () => {
    if (!box.value.trim().includes("\n")) return;
    bring([new File([box.value], words.pasted)]);
    box.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    bring([...event.dataTransfer.files]);
  };
  addEventListener("drop", onDrop, { signal });

  const pick = button("solid", () => picker.click(), words.pick);
  pick.classList.add("main-button");
  return section(
    words.bring,
    html("p", { class: "muted" }, words.about),
    pick,
    picker,
    field({ label: words.paste }, box).element,
    outcome,
  );
}

/** @type {(imports: Import[], files: File[], outcome: HTMLElement) => void} */
function keep(imports, files, outcome) {
  const words = text().hands;
  const { hands, store } = library();
  const { most_hands } = store.view;
  const total = (/** @type {"read" | "skipped"} */ count) =>
    imports.reduce((sum, one) => sum + one[count], 0);
  const add = imports.flatMap((one) => one.hands).slice(-most_hands);
  const [added, going] = hands.room_for(add);
  const reasons = imports.flatMap((one, place) =>
    one.reasons.map((each) => reason(files[place].name, each)),
  );

  /** @param {number} count */
  const report = (count) => {
    const summary = words.outcome(total("read"), count, total("skipped"));
    fill(
      outcome,
      html("p", {}, summary),
      reasons.length > 0 && html("ul", { class: "reasons", tabindex: 0 }, ...reasons),
    );
    announce(summary);
  };
  const proceed = () => {
    store.act({ add });
    report(added);
  };
  if (going === 0 && total("read") <= most_hands) return proceed();
  report(0);
  confirmFirst(words.makeRoom, words.roomWarning(most_hands, going), proceed);
}

/** The engine's reason is fuller, but it is in English. @type {(file: string, skipped: Skipped) => HTMLElement} */
function reason(file, { line, fault, reason }) {
  const { where, faults } = text().hands;
  return html(
    "li",
    {},
    html("b", {}, where(file, line)),
    language() === "en" ? reason : faults[fault],
  );
}
