// What the player sees while something is slow to load, or will not.

import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { text } from "./text.js";

/** Anything quicker needs no sign, which would only flicker. */
const SIGN_MS = 150;
const PATIENCE_MS = 8000;

/** It usually reloads, since a browser never asks again for a module that once failed. */
export const retryButton = (retry = () => location.reload()) =>
  button("solid", retry, text().retry);

const spinner = () => html("div", { class: "spinner" });

/** @param {string} message */
const alertOf = (message) => html("p", { role: "alert" }, message);

/**
 * Gives what `work` gives, or nothing if it fails. Meanwhile it has signs to show, each in
 * place of the last.
 * @template Loaded
 * @param {Promise<Loaded>} work
 * @param {(sign: HTMLElement) => unknown} show
 * @param {() => void} [retry]
 */
export async function whileLoading(work, show, retry) {
  const sign = (/** @type {HTMLElement[]} */ ...parts) =>
    show(html("div", { class: "splash" }, ...parts));
  const timers = [
    setTimeout(() => sign(spinner(), html("p", {}, text().loading)), SIGN_MS),
    setTimeout(
      () => sign(spinner(), alertOf(text().loadingSlowly), retryButton(retry)),
      PATIENCE_MS,
    ),
  ];
  try {
    return await work;
  } catch (error) {
    console.error(error);
    sign(alertOf(text().loadingFailed), retryButton(retry));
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
 * @param {() => unknown} [retry] In place of a reload.
 */
export async function whileLoadingInDialog(title, work, retry) {
  const body = html("div", { class: "stack" });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  /** @param {HTMLElement} sign */
  const show = (sign) => {
    body.replaceChildren(sign);
    dialog ??= openDialog(title, body);
  };
  const closeAndRetry = () => {
    dialog?.close();
    retry?.();
  };
  const loaded = await whileLoading(work, show, retry && closeAndRetry);
  const stillWanted = dialog?.open ?? true;
  if (loaded) dialog?.close();
  return { loaded, stillWanted };
}
