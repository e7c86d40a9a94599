// One lesson, played at the table a sentence at a time.

import { explained } from "../../cards/explained.js";
import { cardFace } from "../../cards/face.js";
import { cardNames } from "../../cards/names.js";
import { listenForKeys } from "../../shell/keys.js";
import { announce } from "../../shell/notices.js";
import { controller } from "../../table/controller.js";
import { ladder } from "../../table/games/ladder.js";
import { playerCalled, YOU } from "../../table/players.js";
import { button, icon } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { backTo, linkButton, Marks, tableBar } from "../parts.js";
import { text } from "../text.js";
import { store } from "./store.js";
import { words } from "./words.js";

/** @import { LessonsView, StepView } from "../../../pkg/draw_poker.js" */

/** @type {(id: string, signal: AbortSignal) => HTMLElement} */
export function lessonPage(id, signal) {
  store.act({ open: id });
  const page = html("div", { class: "table-and-hint" });
  const playing = new AbortController();
  const table = lessonTable(id, playing.signal);
  signal.addEventListener("abort", () => playing.abort());
  store.subscribe((view) => {
    // Another tab has opened another lesson.
    if (view.current !== id) return location.replace("#learn");
    if (view.step) return table.show(view.step);
    playing.abort();
    const main = fill(page, ending(id, view)).querySelector("a");
    main?.focus();
    announce(text().lessonDone);
  }, signal);
  return fill(page, table.element);
}

/** @type {(id: string, signal: AbortSignal) => { element: HTMLElement, show: (step: StepView) => void }} */
function lessonTable(id, signal) {
  const { title, steps } = words()[id];
  const marks = new Marks();
  const progress = html("progress");
  const toolbar = tableBar(
    backTo("learn"),
    html("div", { class: "title" }, html("strong", {}, title), progress),
    button("quiet", () => store.act("restart"), text().restart),
  );
  const board = html("div", { class: "board" });
  const { element, show } = controller(
    { act: (play) => store.act({ play }), toggle: marks.toggle, toolbar, corners: board },
    signal,
  );
  element.classList.add("lesson");
  listenForKeys(
    { main: () => undefined, numbered: () => [...board.querySelectorAll("button")] },
    signal,
  );

  return {
    element,
    show(step) {
      const { table, is_due, slips, pick } = step;
      if (slips === 0) marks.clear();
      Object.assign(progress, { max: step.steps, value: step.number - 1 });
      progress.ariaLabel = text().step(step.number, step.steps);
      if (slips === 0) fill(board, ...boardOf(step));
      element.classList.toggle("bare", step.is_bare);
      element.dataset.at = step.at ?? "";

      const [sentence, reason] = steps[step.id];
      const said = slips > 0 ? reason : sentence;
      const caption = html(
        "p",
        { class: slips > 0 ? "callout slip" : "callout" },
        slips > 0 && html("strong", {}, text().notQuite, " "),
        ...explained(said),
      );
      announce(caption.textContent ?? "");
      show({
        game: id,
        table,
        players: step.names.map(playerCalled),
        own: YOU,
        isDue: is_due,
        marked: is_due && table.phase === "draw" ? marks.positions : undefined,
        drawn: step.drawn,
        sizes: step.sizes,
        offers: [false, !pick && [text().next, () => store.act("next")]],
        caption,
        status: "",
        news: [],
        isUnasked: false,
      });
      pointAtRival(element, step);
    },
  };
}

/** What takes the felt's place: two hands to choose between, or the ranks. @param {StepView} step */
function boardOf({ pick, at, table }) {
  if (at === "ladder") return ladder(table.variant).slice(1);
  return (pick ?? []).map((cards, which) => {
    const onclick = () => store.act({ pick: which });
    const attributes = { type: "button", class: "pick", "aria-label": cardNames(cards), onclick };
    return html("button", attributes, ...cards.map(cardFace));
  });
}

/** The rival meant is the last one to have acted. @type {(element: HTMLElement, step: StepView) => void} */
function pointAtRival(element, { at, table, names }) {
  const last = table.actions.findLast(({ seat }) => seat !== YOU)?.seat ?? 1;
  for (const seat of element.querySelectorAll(".seat")) {
    seat.classList.toggle(
      "meant",
      at === "rival" && seat.ariaLabel === playerCalled(names[last]).name,
    );
  }
}

/** @type {(id: string, view: LessonsView) => HTMLElement} */
function ending(id, { next }) {
  /** @type {[fragment: string, label: string][]} */
  const onward = [["learn", text().allLessons]];
  if (next) onward.unshift([`learn/${next}`, text().begin(words()[next].title)]);
  if (id === "first") onward.unshift(["circuit", text().toCircuit]);
  return html(
    "div",
    { class: "lesson-end" },
    html("span", { class: "badge done" }, icon("tick")),
    html("h2", {}, text().lessonDone),
    html("p", { class: "muted" }, words()[id].title),
    ...onward.map(([fragment, label], place) =>
      linkButton(place === 0 ? "solid main-button" : "outline", fragment, label),
    ),
  );
}
