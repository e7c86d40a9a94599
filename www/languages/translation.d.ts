// What a language must supply: each section of the English text, in the same shape.

interface Translation {
  coach: ReturnType<typeof import("../table/coach/text.js").text>;
  daily: ReturnType<typeof import("../play/daily/text.js").text>;
  deck: ReturnType<typeof import("../deck/text.js").text>;
  editor: ReturnType<typeof import("../trainer/editor/text.js").text>;
  errors: ReturnType<typeof import("../shell/errors.js").text>;
  games: ReturnType<typeof import("../table/games/text.js").text>;
  hand: ReturnType<typeof import("../cards/hand.js").text>;
  janken: ReturnType<typeof import("../janken/text.js").text>;
  names: ReturnType<typeof import("../cards/names.js").names>;
  odds: ReturnType<typeof import("../odds/text.js").text>;
  play: ReturnType<typeof import("../play/text.js").text>;
  room: ReturnType<typeof import("../table/room/text.js").text>;
  saves: ReturnType<typeof import("../saves/text.js").text>;
  shell: ReturnType<typeof import("../shell/text.js").text>;
  strategy: ReturnType<typeof import("../trainer/strategy-text.js").text>;
  table: ReturnType<typeof import("../table/text.js").text>;
  trainer: ReturnType<typeof import("../trainer/text.js").text>;
  trip: ReturnType<typeof import("../trainer/trip-text.js").text>;
  learn: ReturnType<typeof import("../learn/text.js").text>;
  lessons: ReturnType<typeof import("../learn/lessons/words.js").words>;
  circuit: ReturnType<typeof import("../learn/circuit/text.js").text>;
  terms: ReturnType<typeof import("../cards/terms.js").terms>;
  study: ReturnType<typeof import("../learn/study/text.js").text>;
  ui: ReturnType<typeof import("../ui/text.js").text>;
}
