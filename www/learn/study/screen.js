// Study: a spot, a race between two hands, the opening charts, and hands from elsewhere.

import { text as shell } from "../../shell/text.js";
import { html } from "../../ui/dom.js";
import { backTo } from "../parts.js";
import { chartPage } from "./chart.js";
import { equityPage } from "./equity.js";
import { handsPage } from "./hands.js";
import { spotPage } from "./spot.js";
import { text } from "./text.js";

const PAGES = { spot: spotPage, equity: equityPage, charts: chartPage, hands: handsPage };

/** @typedef {keyof typeof PAGES} Tab */

/** @param {import("../../shell/router.js").Visit} visit */
export function mount(visit) {
  scrollTo(0, 0);
  const tabs = /** @type {Tab[]} */ (Object.keys(PAGES));
  const current = tabs.find((tab) => tab === visit.part) ?? "spot";
  const links = tabs.map((tab) => {
    const href = tab === "spot" ? "#study" : `#study/${tab}`;
    return html("a", { href, "aria-current": tab === current && "page" }, text().tabs[tab]);
  });
  const bar = html(
    "nav",
    { class: "study-tabs", "aria-label": shell().screens.study },
    backTo("learn"),
    ...links,
  );
  return html("div", { class: "study" }, bar, PAGES[current](visit));
}
