// Puzzles: one decision on the felt, and then the coach's answer beside it.

import { engine } from "../../full-engine.js";
import { field } from "../../shell/field.js";
import { announce } from "../../shell/notices.js";
import { copyLinkButton, followLink } from "../../shell/share.js";
import { Store } from "../../shell/store.js";
import { text as shell } from "../../shell/text.js";
import { badge, failure, showAdvice, thinking } from "../../table/coach/advice.js";
import { ask, withStrategy } from "../../table/coach/ask.js";
import { describeTaken, nameOf } from "../../table/coach/explanation.js";
import { ratings } from "../../table/coach/rating.js";
import { text as coachText } from "../../table/coach/text.js";
import { studyLink } from "../../table/coach/walkthrough.js";
import { controller } from "../../table/controller.js";
import { text as games } from "../../table/games/text.js";
import { namesOf } from "../../table/players.js";
import { text as tableText } from "../../table/text.js";
import { button, select } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { backTo, Marks, tableBar } from "../parts.js";
import { playersIn, story } from "../spot.js";
import { text } from "../text.js";

/** @import { Marking, PuzzleAction, PuzzlesView, PuzzleView, TableAction, TableVariant } from "../../../pkg/draw_poker.js" */

const puzzles = new engine.InternalPuzzles();
/** @type {Store<PuzzleAction, PuzzlesView>} */
const store = new Store(puzzles);

function findPuzzle() {
  const [order, strategy] = puzzles.order(ratings().view.weakness ?? undefined);
  return withStrategy(strategy, () => ask("find_puzzle", order));
}

/** @type {(puzzle: PuzzleView, action: TableAction) => Promise<Marking | null>} */
const mark = ({ spot, strategy }, action) =>
  withStrategy(strategy, () => ask("mark", spot, action));

/** @param {import("../../shell/router.js").Visit} visit */
export function mount({ signal, query }) {
  followLink(query, (open_link) => store.act({ open_link }));
  const marks = new Marks();
  const title = html("div", { class: "title" });
  const counsel = html("div", { class: "counsel stack" });
  const side = html(
    "aside",
    { class: "hint", "aria-label": text().story },
    html("div", { class: "stack" }, counsel, gameChoice()),
  );
  const waiting = html("div", { class: "splash seeking" });
  /** @type {{ link: string, marking: Marking | null | undefined } | undefined} Undefined while it is awaited. */
  let marked;
  /** The latest search. An earlier one's find is dropped. */
  let search = {};

  const findNext = async () => {
    search = {};
    const own = search;
    fill(waiting, html("div", { class: "spinner" }), html("p", {}, text().puzzles.finding));
    fill(counsel);
    waiting.hidden = false;
    const set = await findPuzzle();
    if (own !== search || signal.aborted) return;
    if (set) store.act({ set });
    else fill(waiting, failure(), button("outline", findNext, shell().retry));
  };

  /** @type {(puzzle: PuzzleView, action: TableAction) => Promise<void>} */
  const answer = async (puzzle, action) => {
    const own = {
      link: puzzle.link,
      marking: /** @type {Marking | null | undefined} */ (undefined),
    };
    marked = own;
    show(store.view);
    own.marking = await mark(puzzle, action);
    if (marked !== own || signal.aborted || store.view.puzzle?.link !== puzzle.link) return;
    if (own.marking && !store.view.puzzle.answer) store.act({ answer: [action, own.marking.leak] });
    else show(store.view);
    announce(own.marking ? (verdict(own.marking).textContent ?? "") : coachText().failed);
  };

  const table = controller(
    {
      act: (action) => waiting.hidden && store.view.puzzle && answer(store.view.puzzle, action),
      toggle: marks.toggle,
      corners: waiting,
      toolbar: tableBar(
        backTo("learn"),
        title,
        copyLinkButton(() => `puzzles?${store.view.puzzle?.link}`),
      ),
    },
    signal,
  );

  /** @param {PuzzlesView} view */
  const show = (view) => {
    const { puzzle } = view;
    if (!puzzle) return findNext();
    if (marked?.link !== puzzle.link) {
      marked = undefined;
      marks.clear();
      if (puzzle.answer) return answer(puzzle, puzzle.answer);
    }
    waiting.hidden = true;
    const players = playersIn(puzzle.table);
    const own = puzzle.spot.seat;
    const who = namesOf(players, own);
    const marking = marked?.marking;
    fill(title, ...heading(view, puzzle));
    fill(
      counsel,
      ...(marking ? [chosen(marking), ...showAdvice(marking.hint, who, marking.taken)] : []),
      marking === null && failure(),
      html("h2", {}, text().story),
      story(puzzle.table, who),
      marking && studyLink(puzzle.link),
    );
    const seeWhy = () => side.scrollIntoView({ block: "start" });
    table.show({
      game: puzzle.link,
      table: {
        ...puzzle.table,
        raise_to: puzzle.raise_to ?? 0,
        raise_max: puzzle.raise_to ?? 0,
      },
      players,
      own,
      isDue: !marked,
      marked: !marked && puzzle.table.phase === "draw" ? marks.positions : undefined,
      drawn: puzzle.drawn,
      sizes: [],
      offers:
        marking === undefined
          ? []
          : [
              [text().puzzles.why, seeWhy],
              [text().puzzles.next, findNext],
            ],
      caption: marking ? verdict(marking) : marked && (marking === null ? failure() : thinking()),
      aside: html("strong", {}, text().puzzles.ask),
      status: "",
      news: marked ? [] : [puzzle.table],
      isUnasked: false,
    });
  };
  store.subscribe(show, signal);
  return html("div", { class: "table-and-hint" }, table.element, side);
}

function gameChoice() {
  const offers = engine.InternalTable.games().map(({ variant }) => ({
    value: variant,
    label: games().names[variant],
  }));
  const choice = select(
    [...offers, { value: "", label: text().puzzles.anyGame }],
    store.view.game ?? "",
  );
  choice.addEventListener("change", () =>
    store.act({ choose_game: /** @type {TableVariant} */ (choice.value) || null }),
  );
  return field({ label: text().puzzles.game }, choice).element;
}

/** @type {(view: PuzzlesView, puzzle: PuzzleView) => HTMLElement[]} */
function heading({ level, levels, solved, tried }, { table, is_shared }) {
  const words = text().puzzles;
  const standing = [
    words.level(level, levels),
    ...(tried > 0 ? [words.solved(solved, tried)] : []),
  ];
  return [
    html("strong", {}, `${games().names[table.variant]} · ${tableText().limits[table.limit]}`),
    html("small", {}, is_shared ? words.shared : standing.join(" · ")),
  ];
}

/** @param {Marking} marking */
const outcome = ({ leak }) =>
  leak ? badge("mistake", text().puzzles.wrong) : badge("best", text().puzzles.right);

/** @param {Marking} marking */
function chosen(marking) {
  const { choice } = marking.hint.options[marking.taken];
  return html("p", {}, outcome(marking), " ", describeTaken(choice));
}

/** @param {Marking} marking */
function verdict(marking) {
  if (!marking.leak) return chosen(marking);
  const { choice } = marking.hint.options[marking.hint.pick];
  return html("p", {}, outcome(marking), " ", coachText().suggests(nameOf(choice)));
}
