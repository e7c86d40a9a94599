// A room's results: the game in play, the season, and every game that has been finished.

import { engine } from "../../full-engine.js";
import { shareButton } from "../../shell/share.js";
import { button } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { lostSeats, seasonTable } from "./season.js";
import { describeGame } from "./settings.js";
import { asText, dayOf, standingsIn, standingsTable, verdictOn } from "./standings.js";
import { describeRefusal, text } from "./text.js";

/** @import { GameResult, RoomView } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./place.js" */

/** @type {(game: GameResult, you: number | undefined) => HTMLElement} */
function pastGame(game, you) {
  const about = html("small", {}, `${dayOf(game.began)} · ${describeGame(game.settings)}`);
  const title = html("summary", {}, html("span", {}, verdictOn(game.standings), about));
  const share = shareButton(asText(game));
  share.classList.replace("solid", "quiet");
  const standings = standingsTable(game.standings, you, game.settings.tournament);
  const body = html("div", { class: "stack" }, standings, share);
  return html("details", { class: "fold panel" }, title, body);
}

/**
 * The day where the reader is, in the one form that every spreadsheet reads alike.
 * @param {number} time
 */
function isoDay(time) {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/** @type {(place: Place, problem: HTMLElement) => Promise<void>} */
async function saveCsv(place, problem) {
  /** @type {GameResult[]} */
  const games = [];
  /** @type {number | null} */
  let before = null;
  do {
    /** @type {import("../../../pkg/draw_poker.js").GamesPage | undefined} */
    const page = await place.recall("games", before);
    if (!page) return problem.replaceChildren(describeRefusal("lost"));
    games.push(...page.games);
    before = page.next;
  } while (before !== null);
  const csv = engine.InternalFriends.csv(games.reverse().map((game) => [isoDay(game.began), game]));
  // Without a byte order mark, Excel does not read the file as UTF-8.
  download("draw-poker-results.csv", `\ufeff${csv}`);
}

/** @param {Place} place */
function openResults(place) {
  const [current, season, games, tools] = [1, 2, 3, 4].map(() => html("div", { class: "stack" }));
  const problem = html("p", { class: "problem", role: "alert" });
  /** @type {(view: RoomView, before: number | null) => Promise<void>} */
  const fetchGames = async (view, before) => {
    const page = await place.recall("games", before);
    problem.textContent = page ? "" : describeRefusal("lost");
    if (!page) return;
    if (before === null) fill(games, page.games.length > 0 && html("h3", {}, text().pastGames));
    games.append(...page.games.map((game) => pastGame(game, view.you)));
    fill(season, html("h3", {}, text().season), ...seasonTable(page.season, view.you));
    const startSeason = () => {
      place.send({ host: "new_season" });
      fetchGames(view, null);
    };
    const askToStart = () => confirmFirst(text().newSeason, text().newSeasonWarning, startSeason);
    const hasSeason = page.season.some(({ tally }) => tally.games > 0);
    fill(
      tools,
      page.next !== null && button("outline", () => fetchGames(view, page.next), text().more),
      view.games > 0 && button("outline", () => saveCsv(place, problem), text().saveCsv),
      hasSeason && view.may.includes("own") && button("outline", askToStart, text().newSeason),
      lostSeats(place, view, page.season),
    );
  };
  let finished = -1;
  /** @param {RoomView} view */
  const show = (view) => {
    current.hidden = !view.game || view.game.has_ended;
    fill(
      current,
      html("h3", {}, text().thisGame),
      standingsTable(standingsIn(view), view.you, false),
    );
    if (view.games !== finished) fetchGames(view, null);
    finished = view.games;
  };
  place
    .open(text().results, [current, season, games, tools, problem], show)
    .classList.add("results-dialog");
}

/** @param {Place} place */
export const resultsButton = (place) => button("outline", () => openResults(place), text().results);
