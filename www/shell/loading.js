// What the player sees while something is slow to load, or will not.

import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { text } from "./text.js";

/** Anything quicker needs no sign, which would only flicker. */
const SIGN_MS = 150;
const PATIENCE_MS = 8000;

/** It reloads, since a browser never asks again for a module that once failed. */
export const retryButton = () => button("solid", () => location.reload(), text().retry);

const spinner = () => html("div", { class: "spinner" });

/** @param {string} message */
const alertOf = (message) => html("p", { role: "alert" }, message);

/**
 * Gives what `work` gives, or nothing if it fails. Meanwhile it has signs to show, each in
 * place of the last.
 * @template Loaded
 * @param {Promise<Loaded>} work
 * @param {(sign: HTMLElement) => unknown} show
 */
export async function whileLoading(work, show) {
  const sign = (/** @type {HTMLElement[]} */ ...parts) =>
    show(html("div", { class: "splash" }, ...parts));
  const timers = [
    setTimeout(() => sign(spinner(), html("p", {}, text().loading)), SIGN_MS),
    setTimeout(() => sign(spinner(), alertOf(text().loadingSlowly), retryButton()), PATIENCE_MS),
  ];
  try {
    return await work;
  } catch (error) {
    console.error(error);
    sign(alertOf(text().loadingFailed), retryButton());
    return undefined;
  } finally {
    timers.forEach(clearTimeout);
  }
}

/**
 * The same, for what is not a screen. The signs are in a dialog.
 * @template Loaded
 * @param {string} title
 * @param {Promise<Loaded>} work
 */
export async function whileLoadingInDialog(title, work) {
  const body = html("div", { class: "stack" });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const loaded = await whileLoading(work, (sign) => {
    body.replaceChildren(sign);
    dialog ??= openDialog(title, body);
  });
  const stillWanted = dialog?.open ?? true;
  if (loaded) dialog?.close();
  return { loaded, stillWanted };
}
