// Saved data: exporting, importing, rescuing and erasing it.

import { engine } from "../full-engine.js";
import { reloadAfter } from "../shell/notices.js";
import { openRecords } from "../shell/store.js";
import { text as shellText } from "../shell/text.js";
import { button } from "../ui/controls.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { text } from "./text.js";

const MAX_BYTES = 5_000_000;
const saves = engine.InternalSaves;

export function openSavedData() {
  const problem = html("p", { class: "problem", role: "alert" });
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await offerImport(file, (message) => problem.replaceChildren(message));
  });
  const erase = () => {
    saves.erase();
    reloadAfter("erased");
  };
  const rescues = saves
    .set_aside()
    .map(([record, contents]) =>
      button(
        "outline",
        () => download(`draw-poker-${record}.json`, contents),
        text().download(nameOf(record)),
      ),
    );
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
    rescues.length > 0 && html("small", {}, text().setAside),
    ...rescues,
    button(
      "quiet",
      () => confirmFirst(text().erase, text().eraseWarning, erase),
      html("u", {}, text().erase),
    ),
  );
}

/** @param {string} record */
function nameOf(record) {
  return (
    /** @type {Record<string, string>} */ (shellText().screens)[record] ?? shellText().settings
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
  } catch {
    return complain(text().notASave);
  }

  const leftOut = plan.unreadable.map(([record, why]) =>
    text().leftOut(nameOf(record), why === "newer"),
  );
  if (plan.readable.length === 0) return complain([text().nothing, ...leftOut].join(" "));
  complain("");
  const warning = [text().replaces(plan.readable.map(([record]) => nameOf(record))), ...leftOut];
  confirmFirst(text().importAll, warning.join(" "), () => {
    if (saves.import(contents)) reloadAfter("imported");
    else complain(text().noRoom);
  });
}
