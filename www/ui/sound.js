// The game's few sounds, made with Web Audio. All but a room's chime wait to be asked for.

/** @import { Cheer } from "../../pkg/draw_poker.js" */

const MIDDLE_C_HZ = 261.63;
/** @type {Record<Cheer, number[]>} Semitones above middle C, played one after another. */
const TUNES = {
  none: [],
  nod: [12],
  small: [12, 16],
  big: [7, 12, 16, 19],
  grand: [0, 7, 12, 16, 19, 24, 19, 24, 28],
};

let wanted = false;
/** @type {AudioContext | undefined} */
let context;

/** @param {boolean} on */
export function useSound(on) {
  wanted = on;
}

/** @typedef {{ type: OscillatorType, hz: number, toHz?: number, ms: number, gain: number }} Note */

/** @type {(note: Note, delayMs: number) => void} */
function strike(note, delayMs) {
  if (wanted && !document.hidden) ring(note, delayMs);
}

/**
 * One note, which is struck and dies away.
 * @type {(note: Note, delayMs: number) => void}
 */
function ring({ type, hz, toHz = hz, ms, gain }, delayMs) {
  // Before the player's first press a browser holds sounds back, and then lets all out at once.
  if (!navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  context.resume();
  const start = context.currentTime + delayMs / 1000;
  const end = start + ms / 1000;
  const tone = new OscillatorNode(context, { type });
  tone.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + 0.004)
    .exponentialRampToValueAtTime(0.0001, end);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

export const sound = {
  tap() {
    strike({ type: "sine", hz: 520, toHz: 300, ms: 60, gain: 0.12 }, 0);
  },
  /** @param {number} count */
  cards(count, gapMs = 35) {
    for (let card = 0; card < count; card++) {
      strike({ type: "triangle", hz: 1100, toHz: 180, ms: 45, gain: 0.09 }, card * gapMs);
    }
  },
  /** It has a switch of its own, and is for when the player is looking elsewhere. */
  chime() {
    for (const [beat, hz] of [784, 1047].entries())
      ring({ type: "sine", hz, ms: 600, gain: 0.2 }, beat * 140);
  },
  chips() {
    for (const [chip, hz] of [2600, 3100, 2800].entries()) {
      strike({ type: "sine", hz, ms: 50, gain: 0.04 }, chip * 40);
    }
  },
  /** @param {Cheer} size */
  cheer(size, delayMs = 0) {
    for (const [beat, semitones] of TUNES[size].entries()) {
      const hz = MIDDLE_C_HZ * 2 ** (semitones / 12);
      strike({ type: "triangle", hz, ms: 450, gain: 0.13 }, delayMs + beat * 75);
    }
  },
};
