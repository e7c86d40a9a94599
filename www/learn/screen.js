// Learn: the lessons, the way to all that follows them, and the glossary.

import { definition } from "../cards/definition.js";
import { terms } from "../cards/terms.js";
import { text as shell } from "../shell/text.js";
import { icon } from "../ui/controls.js";
import { section } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { language, number } from "../ui/i18n.js";
import { lessonPage } from "./lessons/lesson.js";
import { store } from "./lessons/store.js";
import { words } from "./lessons/words.js";
import { linkButton, pageHead } from "./parts.js";
import { text } from "./text.js";

/** @import { LessonsView } from "../../pkg/draw_poker.js" */

/** @param {import("../shell/router.js").Visit} visit */
export function mount({ signal, part = "" }) {
  scrollTo(0, 0);
  if (part === "words") return glossary();
  if (Object.hasOwn(words(), part)) return lessonPage(part, signal);
  const lessons = html("div");
  store.subscribe((view) => fill(lessons, lessonList(view)), signal);
  const { screens } = shell();
  const ways = html(
    "div",
    { class: "ways" },
    way("circuit", "star", screens.circuit, text().ways.circuit),
    way("puzzles", "bulb", screens.puzzles, text().ways.puzzles),
    way("rating", "chart", screens.rating, text().ways.rating),
    way("study", "cap", screens.study, text().ways.study),
    way("learn/words", "help", text().words, text().ways.words),
  );
  return html("div", { class: "columns learn" }, lessons, ways);
}

/** @type {(fragment: string, sign: Parameters<typeof icon>[0], title: string, about: string) => HTMLElement} */
function way(fragment, sign, title, about) {
  const label = html("span", {}, html("strong", {}, title), " ", html("small", {}, about));
  return html("a", { class: "panel way", href: `#${fragment}` }, icon(sign), label, icon("right"));
}

/** @param {LessonsView} view */
function lessonList({ lessons, next }) {
  const items = lessons.map(([id, isFinished], place) => {
    const { title, about } = words()[id];
    const done = { class: "badge done", role: "img", "aria-label": text().finished };
    const badge = isFinished
      ? html("span", done, icon("tick"))
      : html("span", { class: "badge" }, number(place + 1));
    const label = html("span", {}, html("strong", {}, title), " ", html("small", {}, about));
    return html("li", {}, html("a", { class: "way", href: `#learn/${id}` }, badge, label));
  });
  return section(
    text().lessons,
    html("p", { class: "muted" }, text().aboutLessons),
    next && linkButton("solid main-button", `learn/${next}`, text().begin(words()[next].title)),
    html("ol", { class: "lesson-list" }, ...items),
  );
}

function glossary() {
  const byName = Object.entries(terms()).sort(([, [one]], [, [other]]) =>
    one.localeCompare(other, language()),
  );
  const entries = byName.map(([id]) => html("li", {}, ...definition(id)));
  const list = html("ul", { class: "glossary wide" }, ...entries);
  return html("div", { class: "columns learn" }, pageHead(text().words), list);
}
