import { counted, language, signed, translated } from "../../ui/i18n.js";

/** @import { Face, Reaction, Refusal, Tally } from "../../../pkg/draw_poker.js" */

/** @typedef {(name: string) => string} OfName */
/** @typedef {(count: number) => string} OfCount */
/** @typedef {(tournament: boolean) => string} OfFormat */

/** @type {OfCount} */
const seconds = (count) => (count < 60 ? `${count} s` : `${count / 60} min`);

export const text = translated("room", {
  entry: "Play with friends",
  pitch: "You get a link to send. Friends need no account, and nothing to install.",
  noServer: [
    "This needs the game's own server, which is not answering here. Run ",
    " in the game's folder, and open the address that it prints.",
  ],
  /** @type {(address: string) => string} */
  barred: (address) =>
    `This server does not allow rooms at the address ${address}. Whoever runs it can see in its console how to allow it, and which addresses work now.`,
  reach: {
    computer:
      "The link will open only on this computer, so friends cannot use it. “With friends”, in the game's README, shows how to share the game on your Wi-Fi or put it online for free.",
    network:
      "The link will open only for friends on the same Wi-Fi as you. For friends elsewhere, “With friends” in the game's README shows how to put the game online for free.",
  },
  yourName: "Your name",
  yourFace: "Your face",
  /** @type {Record<Face, string>} */
  faces: {
    bear: "Bear",
    captain: "Captain",
    cat: "Cat",
    chef: "Chef",
    frog: "Frog",
    cowgirl: "Cowgirl",
    panda: "Panda",
    wizard: "Wizard",
    rabbit: "Rabbit",
    singer: "Singer",
    lion: "Lion",
    pilot: "Pilot",
  },
  create: "Create room",
  join: "Join",
  start: "Start",
  backToRoom: "Back to your room",
  stillSeated: "You are still in a room with friends.",
  /** @type {OfName} */
  hostsTable: (name) => `Join ${name} for draw poker`,
  reassurance: "Play money only. Your name is shown to the room, and kept only with it.",
  /** @type {OfFormat} */
  youLeft: (tournament) =>
    `You have left the room. Join again${tournament ? " to watch, or for the next game" : ", and your chips will be as you left them"}.`,
  youWereRemoved: "You are no longer in this room.",
  seatMoved: "Your seat has moved to your other device.",
  cutShort: "This invite link is cut short. Ask for it again.",
  reconnecting: "Reconnecting…",
  unreachable: "The room's server is not answering. Still trying…",

  invite: "Invite friends",
  invitation: {
    link: "Invite link",
    qr: "QR code to join this room",
    use: "Send the link, or let friends scan the code. It is the same for every evening.",
  },
  seatLink: {
    link: "Personal link",
    qr: "QR code to move your seat",
    use: "Open this on your other device, and your seat moves there. It works once. Send it to nobody else: they would see your cards.",
  },

  room: "Room",
  players: "Players",
  roles: { you: "You", host: "Host", computer: "Computer", watching: "Watching" },
  absences: { gone: "Left", sittingOut: "Away", offline: "Offline", waiting: "Waiting" },
  /** @type {OfCount} */
  free: (seats) => `${counted(seats, "seat")} free`,
  emptySeat: "Empty",
  addComputer: "Add a computer",
  /** @type {OfName} */
  manage: (name) => `Reseat or remove ${name}`,
  swapSeats:
    "Pick their new seat. Anyone who is in it swaps with them, from the next hand. In a cash game, whoever moves posts a big blind or waits for it.",
  giveSeat: "Pick a seat to give them. Anyone who is in it watches, from the next hand.",
  /** @type {OfCount} */
  seatNumber: (seat) => `Seat ${seat}`,
  /** @type {OfName} */
  remove: (name) => `Remove ${name}`,
  removeWarnings: {
    seat: "Any hand that they are in is folded, and they lose their seat. Their result stays in the standings.",
    tournament:
      "They forfeit the tournament: their hand is folded, and they take the last place that is left. This cannot be undone.",
    nothing: "They leave the room.",
  },
  nowHost: "You are now the host.",
  waitForFriends: "Wait for a friend, or add a computer player.",
  offlineLeftOut: "Anyone who is offline will not be dealt in.",
  /** @type {OfFormat} */
  latecomers: (tournament) =>
    tournament ? "Whoever comes after the start will watch." : "Others can join after the start.",
  /** @type {OfName} */
  waitForHost: (name) => `Waiting for ${name} to start the game.`,

  houseRules: "House rules",
  amounts: {
    small_blind: "Small blind",
    big_blind: "Big blind",
    ante: "Ante",
    stack: "Starting chips",
  },
  firstBet: "First bet",
  /** @type {OfCount} */
  stackOf: (chips) => `${counted(chips, "chip")} each`,
  rebuys: "Rebuys",
  /** @type {(count: number | null) => string} */
  rebuysOf: (count) =>
    count === null ? "Any number" : count === 0 ? "No rebuys" : counted(count, "rebuy"),
  levels: "Each level",
  /** @type {OfCount} */
  levelOf: (hands) => `Levels of ${counted(hands, "hand")}`,
  clock: "Each turn",
  seconds,
  off: "No clock",
  /** @type {(clock: number | null) => string} */
  turn: (clock) => (clock === null ? "No clock" : `${seconds(clock)} a turn`),
  computers: "Computers",
  rules: {
    mucking:
      "At a showdown, a hand that is already beaten is mucked: thrown away unseen. You can show it if you like, and so can a winner whom nobody called. When anyone is all in, every hand is shown.",
    clock:
      "If your time runs out, you check, draw no cards or fold, and then sit out until you come back.",
    /** @type {OfCount} */
    levels: (hands) => `The blinds rise every ${counted(hands, "hand")}.`,
    /** @type {(count: number | null) => string} */
    rebuys: (count) =>
      count === null
        ? "The chips are for play, and you get more if you run out."
        : count === 0
          ? "Run out of chips and you are out."
          : `You can have ${counted(count, "rebuy")}: more chips, when you run short. After that, run out and you are out.`,
  },

  yourTurn: "● Your turn",
  /** @type {OfName} */
  waitingFor: (name) => `Waiting for ${name}…`,
  nextDeal: "Next deal in",
  waitingForOthers: "You are ready. Next deal in",
  status: {
    paused: "The host has paused the game.",
    withdrawn: "The price has changed, so your early choice was withdrawn.",
    lastHand: "This is the last hand.",
    /** @type {OfFormat} */
    watching: (tournament) =>
      tournament
        ? "You are watching this tournament."
        : "The table is full. You are watching until a seat is free.",
    knockedOut: "You are out, and can watch the rest.",
    /** @type {(chips: number, left: number | null) => string} */
    rebuys: (chips, left) =>
      `You will buy in again for ${counted(chips, "chip")}${left === null ? "" : left > 1 ? `, with ${counted(left - 1, "rebuy")} to spare` : ", which is your last rebuy"}.`,
    /** @type {OfFormat} */
    sittingOut: (tournament) =>
      tournament ? "You are sitting out, and still post your blinds." : "You are sitting out.",
    finishing: "You will sit out after this hand.",
    tooFew: "Waiting for another player.",
    nextHand: "You will be dealt in next hand.",
    /** @type {OfCount} */
    posts: (chips) => `You will post a big blind of ${chips}, and be dealt in next hand.`,
    waitsForBlind: "You will be dealt in when the big blind reaches you.",
  },
  /** @type {OfCount} */
  post: (chips) => `Post ${chips} and play`,
  waitForBlind: "Wait for big\u00a0blind",
  checkFold: "Check/fold",
  show: "Show cards",
  yourDeal: "The game that you deal",
  chooseDeal: "Choose the game that you deal",
  aboutChoice: "It is dealt whenever the button comes to you.",
  youChoose: "Your choice of game. Next deal in",
  /** @type {OfName} */
  theyChoose: (name) => `${name} chooses the game. Next deal in`,
  /** @type {OfName} */
  deal: (game) => `Deal ${game}`,
  otherGame: "Other game",
  pause: "Pause",
  resume: "Resume",
  yourSeat: "You and your seat",
  chime: "Chime when it is my turn",
  profile: "Change name or face",
  save: "Save",
  moveSeat: "Move to another device",
  sitOut: "Sit out",
  comeBack: "Deal me in",
  leave: "Leave",
  leaveWarnings: {
    seat: "Any hand that you are in is folded, and you give up your seat. Your result stays in the standings.",
    tournament:
      "Leaving forfeits the tournament: your hand is folded, and you take the last place that is left. This cannot be undone.",
    nothing: "You can come back by the invite link.",
  },
  end: "End the game",
  endWarning: "Any hand in play is finished, and then everyone sees the standings.",

  delete: "Delete the room",
  deleteWarning:
    "The room's link stops working, and its results, hands and chat are removed for everyone. This cannot be undone.",

  chat: "Chat",
  closeChat: "Close the chat",
  message: "Message",
  send: "Send",
  /** @type {Record<Reaction, string>} */
  reactions: {
    "nice-hand": "Nice hand",
    wow: "Wow!",
    ouch: "Ouch",
    laugh: "Ha!",
    thanks: "Thanks",
    "good-game": "Good game",
  },

  results: "Results",
  thisGame: "This game",
  season: "This season",
  noSeason: "The season's table begins when the host ends a game.",
  aboutSeason:
    "A game gives a point for each person that you finish ahead of. Net is from cash games.",
  columns: { games: "Games", wins: "Wins", points: "Points" },
  /** @type {(name: string, tally: Tally, net: string) => string} */
  seasonLine: (name, { games, wins, points }, net) =>
    `${name}: ${counted(points, "point")}, ${counted(wins, "win")} in ${counted(games, "game")}, net ${net}`,
  newSeason: "Start a new season",
  newSeasonWarning:
    "The season's table starts again from nothing. Past games stay, with their results.",
  pastGames: "Past games",
  saveCsv: "Save all results (CSV)",
  lostSeat: "Has someone lost their seat?",
  aboutRelease:
    "A seat belongs to a browser. If a friend no longer has theirs, free their name so that they can join under it.",
  release: "Free the name",
  /** @type {OfName} */
  releaseWarning: (name) =>
    `The next person to join as ${name} gets that seat, with its chips and results. They do not see its past hands.`,
  /** @type {OfName} */
  released: (name) => `${name} can now join under that name.`,
  finalStandings: "Final standings",
  player: "Player",
  boughtIn: "Bought in",
  chips: "Chips",
  place: "Place",
  total: "Total",
  /** @type {(names: string[]) => string} */
  winners: (names) =>
    names.length === 1 ? `${names[0]} wins` : `${names.join(" and ")} share the win`,
  level: "All square",
  again: "Play again",
  /** @type {OfName} */
  hostCanRestart: (name) => `${name} can start another game.`,
  history: "Past hands",
  earlierGame: "An earlier game",
  noHands: "You have not finished a hand here yet.",
  aboutHands: "Pick one to go through it with the coach, who knows only what you saw.",
  /** @type {OfCount} */
  gain: (chips) => `${signed(chips)} ${Math.abs(chips) === 1 ? "chip" : "chips"}`,
  fetching: "Fetching your hands…",
  onlyKept: "The room is not answering, so these are only the hands that this browser has kept.",
  more: "Show more",
  saveAll: "Save them all (PHHS)",

  /** @type {OfName} */
  outOfQuota: (time) =>
    `This site has used up today's free allowance at Cloudflare, so its rooms wait until ${time}. Nothing is lost.`,
  /** @type {Record<Exclude<Refusal, "out-of-quota"> | "lost", string>} */
  refusals: {
    "bad-chat": "A message is 1 to 200 characters.",
    "bad-clock": "A turn is from 30 seconds to 10 minutes.",
    "bad-name": "Give a name of 1 to 24 characters.",
    "bad-pass":
      "That personal link has been used, or replaced. Make another on the device that has your seat.",
    "bad-rules":
      "The small blind cannot be more than the big one, nor the big one more than the starting chips. Blinds and antes go up to 100,000.",
    damaged: "The server cannot read what this room saved. Other rooms still work.",
    deleted: "The host has deleted this room.",
    "engine-failed": "The game has met a fault of its own, and could not go on. Nothing is lost.",
    "game-under-way": "That has to wait until this game has ended.",
    "illegal-move": "The rules do not allow that move.",
    lost: "The server is not answering. Check your connection, and try again.",
    malformed: "The server did not understand this page. Reload it.",
    "name-reserved": "The game uses that name itself. Choose another.",
    "name-taken":
      "Someone in this room has a name like that. If it is you, move your seat from your other device, or ask the host to free the name.",
    "no-game": "No game is being played.",
    "no-member": "They are no longer in the room.",
    "no-room":
      "There is no such room. One is removed after an hour empty if it never dealt a hand, and otherwise after a year.",
    "no-seat": "There is no seat for that.",
    "not-host": "Only the host can do that.",
    "not-joined": "Join the room first.",
    "not-owner": "Only the person who made this room can do that.",
    "not-saved": "The server cannot save the room, so the game is waiting. Nothing is lost.",
    "not-your-turn": "It is not your turn.",
    "other-version":
      "The server runs another version of the game. Close the game in every tab, and open the link again.",
    paused: "The host has paused the game.",
    "room-exists": "This room exists already.",
    "room-full": "This room has all the people that it can hold.",
    "seats-fixed": "Nobody can join a tournament once it has begun.",
    "server-full": "The server has all the rooms that it may. Try again later.",
    stale: "The table has moved on.",
    "still-online": "They are connected, so their name is in use.",
    "too-fast": "That was too many presses at once. Try again.",
    "too-few": "A game needs two players who are connected.",
    "too-long": "That is too long to send.",
    "too-many-connections":
      "Too many of the game's pages are open from your network. Close some, and this one will try again.",
    "too-many-rooms":
      "Too many rooms have been made from your network in the last hour. Use one of those, or try again later.",
  },
});

/** @param {Refusal | "lost"} reason */
export function describeRefusal(reason) {
  if (reason !== "out-of-quota") return text().refusals[reason];
  const midnightUtc = new Date(new Date().setUTCHours(24, 0, 0, 0));
  return text().outOfQuota(midnightUtc.toLocaleTimeString(language(), { timeStyle: "short" }));
}
