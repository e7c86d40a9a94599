// The languages on offer, and which one to use.

import { language, useLanguage } from "../ui/i18n.js";
import { whileLoadingInDialog } from "./loading.js";

/** @type {{ tag: string, name: string, load?: () => Promise<Translation> }[]} */
const LANGUAGES = [
  { tag: "en", name: "English" },
  { tag: "ja", name: "日本語", load: () => import("../languages/ja/index.js") },
];

/** The one that the language button offers. */
export function nextLanguage() {
  const place = LANGUAGES.findIndex(({ tag }) => tag === language());
  return LANGUAGES[(place + 1) % LANGUAGES.length];
}

/** @param {string} asked Such as "ja" or "en-GB". */
const offered = (asked) => LANGUAGES.filter(({ tag }) => `${asked}-`.startsWith(`${tag}-`));

/** @type {(typeof LANGUAGES)[number] | undefined} */
let wanted;

/** Lets the next choice try again at a language that would not load. */
export function forgetLanguageChoice() {
  wanted = undefined;
}

/**
 * Switches to the player's choice or else the browser's, and tells whether that is a change.
 * @param {string | null} chosen
 */
export async function chooseLanguage(chosen) {
  const [best = LANGUAGES[0]] = [chosen ?? "", ...navigator.languages].flatMap(offered);
  if (best === wanted) return false;
  wanted = best;
  const words = best.load && (await whileLoadingInDialog(best.name, best.load())).loaded;
  const failed = best.load && !words;
  // Another may have been chosen while this one was loading.
  if (failed || best !== wanted) return false;
  useLanguage(best.tag, words);
  return true;
}
