// The drawings on the cards. A card is 200 by 280 units, with (0, 0) at its centre.

/** @typedef {[look: string, path: string][]} Drawing Paths with their classes, back to front. */

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .01z`;

/**
 * Each fits a square of 100 around (0, 0).
 * @type {Record<string, string>}
 */
export const SUITS = {
  s: "M0-50C12-30 45-12 45 12A21 21 0 0 1 6 23C7 35 11 43 19 49H-19C-11 43-7 35-6 23A21 21 0 0 1-45 12C-45-12-12-30 0-50Z",
  h: "M0 48C-12 28-47 6-47-20A24 24 0 0 1 0-27 24 24 0 0 1 47-20C47 6 12 28 0 48Z",
  d: "M0-52Q17-23 40 0 17 23 0 52-17 23-40 0-17-23 0-52Z",
  c: `${disc(0, -27, 23)}${disc(-26, 12, 23)}${disc(26, 12, 23)}M-12-10H12L5 12C5 31 10 42 19 49H-19C-10 42-5 31-5 12Z`,
};

/**
 * Strokes 40 high, so that an index looks the same whatever fonts a device has.
 * @type {Record<string, string>}
 */
export const INDICES = {
  A: "M-14 40 0 0 14 40M-9 28H9",
  2: "M-12 10C-11-3 12-4 12 11C12 21-6 28-12 40H13",
  3: "M-11 0H11L-2 15C17 14 17 40-1 40C-6 40-10 38-12 34",
  4: "M7 40V0L-14 29H14",
  5: "M11 0H-8L-11 18C-2 11 13 14 13 27S-5 45-12 35",
  6: `M6 0C-5 4-12 15-12 28${disc(0, 28, 12)}`,
  7: "M-13 0H13C4 12-2 25-4 40",
  8: `${disc(0, 9, 9.5)}${disc(0, 29.5, 11)}`,
  9: `M-6 40C5 36 12 25 12 12${disc(0, 12, 12)}`,
  T: "M-17 4-13 0V40M7 0C-5 0-5 40 7 40S19 0 7 0",
  J: "M8 0V28C8 44-11 44-11 30",
  Q: "M0 0C-18 0-18 40 0 40S18 0 0 0M3 29 15 43",
  K: "M-11 0V40M12 0-11 24M-3 16 13 40",
};

/** @type {(...rows: number[]) => number[][]} */
const sides = (...rows) => rows.flatMap((y) => [-30, 30].map((x) => [x, y]));
/** @type {(...rows: number[]) => number[][]} */
const middle = (...rows) => rows.map((y) => [0, y]);

/**
 * Where the pips go.
 * @type {Record<string, number[][]>}
 */
export const PIPS = {
  2: middle(-84, 84),
  3: middle(-84, 0, 84),
  4: sides(-84, 84),
  5: [...sides(-84, 84), ...middle(0)],
  6: sides(-84, 0, 84),
  7: [...sides(-84, 0, 84), ...middle(-42)],
  8: [...sides(-84, 0, 84), ...middle(-42, 42)],
  9: [...sides(-93, -31, 31, 93), ...middle(0)],
  T: [...sides(-93, -31, 31, 93), ...middle(-62, 62)],
};

const EYES = disc(-8, -74, 2.4) + disc(8, -74, 2.4);
const FACE = "M-20-90H20V-68A20 20 0 0 1-20-68Z";

/**
 * The upper half of each court. The lower is the same, turned round.
 * @type {Record<string, Drawing>}
 */
export const COURTS = {
  K: [
    ["steel", "M55-104 61-116 67-104V-44H55Z"],
    ["gold", "M47-48H75V-41H47Z"],
    ["suit", "M-76 .5V-14Q-76-44-28-50H28Q76-44 76-14V.5Z"],
    ["gold", "M-42-47-26-50-12 .5H-28ZM42-47 26-50 12 .5H28Z"],
    ["slate", "M-27-50H27L13 .5H-13Z"],
    ["steel", "M-28-92H28L32-54H-32Z"],
    ["skin", FACE],
    ["paper", "M-22-69Q-10-58 0-66Q10-58 22-69Q24-40 0-26Q-24-40-22-69Z"],
    ["line", "M-6-55H6"],
    ["gold", "M-28-88-34-120-16-105 0-126 16-105 34-120 28-88Z"],
    ["suit", disc(0, -99, 4.5)],
    ["slate", EYES],
  ],
  Q: [
    ["slate", "M-26-84A27 24 0 0 1 26-84Q30-62 42-42H-42Q-30-62-26-84Z"],
    ["line", "M60-74V-24"],
    ["suit", disc(60, -94, 7) + disc(51, -85, 7) + disc(69, -85, 7) + disc(60, -76, 7)],
    ["gold", disc(60, -85, 5)],
    ["suit", "M-72 .5Q-70-38-20-44H20Q70-38 72 .5Z"],
    ["gold", "M-36-41-20-44H20L36-41Q30-8 0-6Q-30-8-36-41Z"],
    ["skin", "M-7-56H7Q7-45 24-43Q20-19 0-18Q-20-19-24-43Q-7-45-7-56Z"],
    ["skin", "M0-92Q6-81 19-79Q20-54 0-49Q-20-54-19-79Q-6-81 0-92Z"],
    ["gold", `M-22-96-26-114-11-107 0-119 11-107 26-114 22-96Q0-104-22-96Z${disc(0, -122, 4)}`],
    ["slate", EYES],
    ["lips", "M-6-62H6Q0-53-6-62Z"],
  ],
  J: [
    ["line", "M62-90V-20"],
    ["steel", "M62-120 71-96 62-84 53-96Z"],
    ["slate", "M-70 .5V-24L-22-48H22L70-24V.5Z"],
    ["suit", "M-70 .5V-24L-22-48H0V.5Z"],
    ["gold", "M-28-92H28V-62Q28-54 18-54H-18Q-28-54-28-62Z"],
    ["paper", "M-26-49H26L14-30 0-40-14-30Z"],
    ["gold", disc(0, -25, 4) + disc(0, -9, 4)],
    ["skin", FACE],
    ["gold", "M8-102Q10-126 42-126Q38-104 8-102Z"],
    ["suit", "M-34-87Q-36-111-4-110Q26-109 32-87Z"],
    ["slate", `M-30-91H30V-84H-30Z${EYES}`],
    ["line", "M-6-60Q0-56 6-60"],
  ],
};

/** @type {Drawing} */
export const JOKER = [
  ["slate", "M-30 30-62 66-28 62-24 96 0 70 24 96 28 62 62 66 30 30Z"],
  ["suit", "M-30 30-24 96 0 70 24 96 30 30Z"],
  ["skin", "M-36-14H36V16A36 36 0 0 1-36 16Z"],
  ["suit", "M-20-12Q-22-64 6-96Q8-56 22-12Z"],
  ["slate", "M-38-10Q-42-38-70-30Q-30-80 0-10ZM38-10Q42-38 70-30Q30-80 0-10Z"],
  ["gold", `M-40-16H40V-4H-40Z${disc(-70, -23, 8)}${disc(70, -23, 8)}${disc(7, -100, 8)}`],
  ["slate", disc(-14, 12, 4) + disc(14, 12, 4)],
  ["lips", "M-18 26H18Q14 42 0 42T-18 26Z"],
];

export const STAR = "M0-50 13-16 49-15 20 8 30 43 0 23-30 43-20 8-49-15-13-16Z";

/** @type {Drawing} */
export const BACK = [
  ["back", "M-78-128H78Q88-128 88-118V118Q88 128 78 128H-78Q-88 128-88 118V-118Q-88-128-78-128Z"],
  ["trim", "M-74-114H74V114H-74ZM0-114 74 0 0 114-74 0ZM0-78 50 0 0 78-50 0Z"],
  ["gold", "M0-36 23 0 0 36-23 0Z"],
];
