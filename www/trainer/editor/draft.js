// The machine being edited. It outlasts a change of tab, until another table is chosen.

import { engine } from "../../full-engine.js";

/** @import { Edit, NamedTable } from "../../../pkg/draw_poker.js" */

export class Draft {
  /** @param {NamedTable} table */
  constructor(table) {
    this.from = JSON.stringify(table);
    this.name = table.name;
    this.editor = new engine.InternalEditor(table.machine);
    this.view = this.editor.view();
  }

  /** @returns {NamedTable} */
  get table() {
    return { name: this.name, machine: this.view.machine };
  }

  /**
   * Throws if the engine refuses, in which case nothing has changed.
   * @param {Edit} edit
   */
  edit(edit) {
    this.editor.edit(edit);
    this.view = this.editor.view();
  }
}

/** @type {Draft | undefined} */
let draft;

/** @param {NamedTable} chosen */
export function draftOf(chosen) {
  if (draft?.from !== JSON.stringify(chosen)) draft = new Draft(chosen);
  return draft;
}
