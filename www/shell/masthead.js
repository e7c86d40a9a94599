// The bar across the top: name, screens, language and settings.

import { suitIcon } from "../cards/face.js";
import { button, icon, iconButton } from "../ui/controls.js";
import { byId, fill, html } from "../ui/dom.js";
import { forgetLanguageChoice, nextLanguage } from "./languages.js";
import { openSettings, prefer } from "./preferences.js";
import { SCREENS } from "./router.js";
import { text } from "./text.js";

/** @import { ScreenName } from "./router.js" */

/** It outlives each rendering, so that it can keep the focus through a change of language. */
const languageButton = button("quiet", () => {
  forgetLanguageChoice();
  prefer({ language: nextLanguage().tag });
});

/** @type {(place: "more" | undefined, current: ScreenName) => HTMLElement[]} */
function linksUnder(place, current) {
  const all = /** @type {ScreenName[]} */ (Object.keys(SCREENS));
  const there = all.filter((name) => SCREENS[name].under === place);
  return there.map((name) => {
    const isCurrent = name === current || name === SCREENS[current].under;
    const attributes = { href: `#${name}`, "aria-current": isCurrent && "page" };
    return html("a", attributes, text().screens[name]);
  });
}

/** @param {HTMLElement[]} links */
function moreMenu(links) {
  const summary = html("summary", {}, text().more, icon("down"));
  const menu = html("details", {}, summary, html("div", { class: "menu" }, ...links));
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    summary.focus();
  });
  return menu;
}

addEventListener("click", ({ target }) => {
  const menu = byId("masthead").querySelector("details");
  if (menu && !menu.querySelector("summary")?.contains(/** @type {Node} */ (target)))
    menu.open = false;
});

/** @param {ScreenName} current */
export function renderMasthead(current) {
  const hadFocus = document.activeElement === languageButton;
  languageButton.lang = nextLanguage().tag;
  languageButton.textContent = nextLanguage().name;

  const links = [...linksUnder(undefined, current), moreMenu(linksUnder("more", current))];
  fill(
    byId("masthead"),
    html("span", { class: "brand" }, suitIcon("s"), html("span", {}, text().title)),
    html("nav", { "aria-label": text().title }, ...links),
    html(
      "div",
      { class: "masthead-tools" },
      languageButton,
      iconButton("sliders", text().settings, openSettings),
    ),
  );
  if (hadFocus) languageButton.focus();
}
