// Saved data: exporting, importing, rescuing and erasing it.

import { engine } from "../full-engine.js";
import { showNotice } from "../shell/notices.js";
import { reloadAfter } from "../shell/outcomes.js";
import { recordTitle } from "../shell/save-warnings.js";
import { openRecords } from "../shell/store.js";
import { text as shellText } from "../shell/text.js";
import { destroy, undo } from "../shell/undo.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { copyList } from "./copies.js";
import { setAsideList } from "./set-aside.js";
import { text } from "./text.js";

/** The largest export comes nowhere near this, even indented and saved as UTF-16. */
const MAX_BYTES = 200_000_000;
const saves = engine.InternalSaves;

export function undoLatest() {
  if (!undo()) showNotice(text().noRoom);
}

function offerErase() {
  const roots = ["draw-poker", "draw-poker-rooms"];
  destroy({ verb: text().erase, warning: text().eraseWarning, roots }, (canUndo) => {
    saves.erase();
    reloadAfter("erased", canUndo);
    return true;
  });
}

export function openSavedData() {
  const problem = html("p", { class: "problem", role: "alert" });
  const complain = (/** @type {string} */ message) => problem.replaceChildren(message);
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await offerImport(file, complain);
  });
  openDialog(
    shellText().savedData,
    html("small", {}, text().about),
    html(
      "div",
      { class: "pair" },
      button(
        "solid",
        () => download("draw-poker-save.json", saves.export(openRecords())),
        text().exportAll,
      ),
      button("outline", () => picker.click(), text().importAll),
    ),
    picker,
    problem,
    setAsideList(complain),
    copyList(complain),
    button("quiet", offerErase, html("u", {}, text().erase)),
  );
}

/**
 * Unlike `file.text()`, this follows a byte order mark, and Windows tools like to write UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * @param {File} file
 * @param {(message: string) => unknown} complain
 */
async function offerImport(file, complain) {
  if (file.size > MAX_BYTES) return complain(text().tooBig);
  const contents = await readText(file).catch(() => undefined);
  if (contents === undefined) return complain(text().unreadable);
  /** @type {import("../../pkg/draw_poker.js").ImportPlan} */
  let plan;
  try {
    plan = saves.plan_import(contents);
  } catch (error) {
    return complain(Object(error).code === "too-long" ? text().tooBig : text().notASave);
  }

  const leftOut = plan.unreadable.map(([record, why]) =>
    text().leftOut(recordTitle(record), why === "newer"),
  );
  if (plan.readable.length === 0) return complain([text().nothing, ...leftOut].join(" "));
  complain("");
  const replaces = text().replaces(plan.readable.map(([record]) => recordTitle(record)));
  const warning = [replaces, ...leftOut, text().canBeUndone].join(" ");
  destroy({ verb: text().importAll, warning, roots: ["draw-poker"] }, (canUndo) => {
    const fits = saves.import(contents);
    if (fits) reloadAfter("imported", canUndo);
    else complain(text().noRoom);
    return fits;
  });
}
