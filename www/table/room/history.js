// A person's past hands in a room, each of which can be gone through with the coach.

import { miniCards } from "../../cards/face.js";
import { engine } from "../../full-engine.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, html } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { language } from "../../ui/i18n.js";
import { openRecorded } from "../coach/recorded.js";
import { text as games } from "../games/text.js";
import { text as tableText } from "../text.js";
import { text } from "./text.js";

/** @import { RoomHand } from "../../../pkg/draw_poker.js" */
/** @import { RoomHands } from "./kept-hands.js" */

/** @typedef {Pick<RoomHands, "all" | "mayHaveMore" | "fetchMore">} Hands */

const PAGE = 20;

/**
 * A group may play two games in an evening, so the time is given with the day.
 * @param {number | null} began
 */
function gameHeading(began) {
  if (!began) return html("h3", {}, text().earlierGame);
  const when = new Date(began).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return html("h3", {}, when);
}

/** @type {(hand: RoomHand, place: number, latestFirst: RoomHand[]) => HTMLElement} */
function row({ seen, game_began }, place, latestFirst) {
  const { number, variant, cards, gain } = engine.InternalFriends.summary(seen);
  const isLatestOfGame = place === 0 || latestFirst[place - 1].game_began !== game_began;
  const about = html("small", {}, `${tableText().handNumber(number)} · ${games().names[variant]}`);
  const words = html("span", {}, about, text().gain(gain));
  return html(
    "li",
    {},
    isLatestOfGame && gameHeading(game_began),
    button("quiet", () => openRecorded(seen), words, miniCards(cards)),
  );
}

/** @param {Hands} hands */
function openHistory(hands) {
  let shown = PAGE;
  const list = html("ol", { class: "past-hands" });
  const note = html("p", { class: "muted", role: "status" });
  const show = () => {
    const { all, mayHaveMore } = hands;
    fill(list, ...all.slice(0, shown).map(row));
    more.hidden = all.length <= shown && !mayHaveMore;
    save.hidden = all.length === 0;
    note.textContent = all.length > 0 ? text().aboutHands : text().noHands;
  };
  /** @param {number} wanted */
  const fetchUpTo = async (wanted) => {
    note.textContent = text().fetching;
    while (hands.all.length < wanted && (await hands.fetchMore()));
    show();
    if (hands.all.length < wanted && hands.mayHaveMore) note.textContent = text().onlyKept;
  };
  const showMore = () => {
    shown += PAGE;
    return fetchUpTo(shown);
  };
  const saveAll = async () => {
    await fetchUpTo(Infinity);
    const earliestFirst = hands.all.map(({ seen }) => seen).reverse();
    download("draw-poker-friends.phhs", engine.InternalFriends.histories(earliestFirst));
  };
  const more = button("outline", showMore, text().more);
  const save = button("outline", saveAll, text().saveAll);
  openDialog(text().history, note, list, more, save);
  show();
}

/** @param {Hands} hands */
export const historyButton = (hands) => button("outline", () => openHistory(hands), text().history);
