// The bar across the top: name, screens, language and settings.

import { suitIcon } from "../cards/face.js";
import { button, iconButton } from "../ui/controls.js";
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

/** @param {ScreenName} current */
export function renderMasthead(current) {
  const hadFocus = document.activeElement === languageButton;
  languageButton.lang = nextLanguage().tag;
  languageButton.textContent = nextLanguage().name;

  const all = /** @type {ScreenName[]} */ (Object.keys(SCREENS));
  const linked = all.filter((name) => !SCREENS[name].within);
  const links = linked.map((name) => {
    const attributes = {
      href: `#${name}`,
      class: !SCREENS[name].main && "minor",
      "aria-current": name === (SCREENS[current].within ?? current) && "page",
    };
    return html("a", attributes, text().screens[name]);
  });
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
