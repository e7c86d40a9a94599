// What people say to the room. It opens beside the table, or over its far side, and play goes on.

import { announce } from "../../shell/notices.js";
import { button, icon, iconButton } from "../../ui/controls.js";
import { fill, html, uniqueId } from "../../ui/dom.js";
import { number } from "../../ui/i18n.js";
import { face } from "../felt/faces.js";
import { playerOf } from "../players.js";
import { describeRefusal, text } from "./text.js";

/** @import { Reaction, Remark } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./place.js" */

const MOST_SHOWN = 100;

/** What is being typed. It outlasts a change of language. */
let draft = "";

/** @param {Remark} remark */
export const wordsOf = ({ words }) =>
  "text" in words ? words.text : text().reactions[words.reaction];

/** @param {Remark} remark */
function line(remark) {
  const player = playerOf(remark.player);
  const said = html("bdi", { class: "reaction" in remark.words && "reaction" }, wordsOf(remark));
  const name = html("strong", {}, html("bdi", {}, player.name));
  return html("li", {}, face(player.face), html("p", {}, name, " ", said));
}

export class Chat {
  #place;
  #unread = 0;
  #count = html("span", { class: "unread" });
  #log = html("ol", { tabindex: 0, "aria-label": text().chat });
  #problem = html("p", { class: "problem", role: "alert" });
  #input = html("input", { "aria-label": text().message, placeholder: text().message });
  /** Each part of the evening gives it a place of its own. */
  button = button("quiet", () => this.#setOpen(Boolean(this.element.hidden)));

  /** @param {Place} place */
  constructor(place) {
    this.#place = place;
    const heading = html("h2", { id: uniqueId() }, text().chat);
    const close = iconButton("close", text().closeChat, () => this.#setOpen(false));
    const attributes = { class: "chat", "aria-labelledby": heading.id, hidden: true };
    const parts = [html("header", {}, heading, close), this.#log, this.#reactions(), this.#form()];
    this.element = html("aside", attributes, ...parts, this.#problem);
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#setOpen(false));
    fill(this.button, icon("chat"), text().chat, this.#count).classList.add("chat-button");
    this.button.ariaExpanded = "false";
    place.on("chat", (remarks) => this.#write(fill(this.#log), remarks));
    place.on("said", (remark) => this.#hear(remark));
  }

  /** What was typed stays, to be mended. */
  refuse() {
    this.#problem.textContent = describeRefusal("bad-chat");
  }

  close() {
    this.element.hidden = true;
    this.button.ariaExpanded = "false";
  }

  #reactions() {
    const reactions = /** @type {[Reaction, string][]} */ (Object.entries(text().reactions));
    const offers = reactions.map(([reaction, words]) =>
      button("outline", () => this.#place.send({ say: { reaction } }), words),
    );
    return html("div", { class: "reactions" }, ...offers);
  }

  #form() {
    const input = Object.assign(this.#input, {
      value: draft,
      autocomplete: "off",
      enterKeyHint: "send",
    });
    input.addEventListener("input", () => {
      draft = input.value;
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) this.#place.send({ say: { text: input.value } });
    };
    const send = html("button", { class: "button outline" }, text().send);
    return html("form", { onsubmit }, html("div", { class: "field" }, input), send);
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.element.hidden = !isOpen;
    this.button.ariaExpanded = String(isOpen);
    this.#showUnread(0);
    this.#write(this.#log, []);
    // On a phone the keyboard would cover the table, for someone who may only want to read.
    const hasKeyboard = matchMedia("(pointer: fine)").matches;
    (isOpen && hasKeyboard ? this.#input : this.button).focus({ preventScroll: true });
  }

  /** @param {Remark} remark */
  #hear(remark) {
    this.#write(this.#log, [remark]);
    if (remark.from !== this.#place.view?.you) {
      announce(`${playerOf(remark.player).name}: ${wordsOf(remark)}`);
      if (this.element.hidden) this.#showUnread(this.#unread + 1);
    } else if ("text" in remark.words) {
      [this.#input.value, draft, this.#problem.textContent] = ["", "", ""];
    }
  }

  /** @type {(log: HTMLElement, remarks: Remark[]) => void} */
  #write(log, remarks) {
    log.append(...remarks.map(line));
    while (log.children.length > MOST_SHOWN) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }

  /** @param {number} count */
  #showUnread(count) {
    this.#unread = count;
    this.#count.textContent = count > 0 ? number(count) : "";
  }
}
