// Two computer players against each other, charted.

import { engine } from "../full-engine.js";
import { field, VERBATIM } from "../shell/field.js";
import { announce } from "../shell/notices.js";
import { lineChart } from "../ui/chart.js";
import { select } from "../ui/controls.js";
import { section } from "../ui/data.js";
import { fill, html } from "../ui/dom.js";
import { decimal, number } from "../ui/i18n.js";
import { jobForm } from "../ui/job-form.js";
import { opponentOptions, text } from "./text.js";

/** @param {AbortSignal} signal */
export function battle(signal) {
  const sides = ["adaptive", "white"].map((chosen, index) =>
    field({ label: text().sides[index] }, select(opponentOptions(), chosen)),
  );
  const input = html("input", { ...VERBATIM, inputmode: "numeric", value: number(1000) });
  const result = html("div", { class: "stack" }, html("p", { class: "muted" }, text().battleHint));

  let names = ["", ""];
  const form = jobForm(
    {
      fields: [html("div", { class: "pair" }, ...sides.map(({ element }) => element))],
      count: field({ label: text().battleRounds }, input),
      verb: text().fight,
    },
    {
      start(rounds) {
        const job = new engine.InternalBattle(sides[0].input.value, sides[1].input.value, rounds);
        names = sides.map(({ input }) => input.selectedOptions[0].text);
        if (names[0] === names[1]) names = names.map((name, side) => text().twins[side](name));
        return job;
      },
      show({ rounds, target, score, leads }, finished) {
        const lead = score[0] - score[1];
        const totals = names.map((name, index) => `${name} ${number(score[index])}`).join(" : ");
        const rate = decimal(Math.abs(lead) / rounds, 2);
        const summary = text().standing(totals, lead === 0 ? "" : names[lead > 0 ? 0 : 1], rate);
        const about = { summary, end: target, endLabel: text().rounds(target) };
        const series = [{ name: text().lead(names[0], names[1]), points: leads }];
        fill(result, lineChart(about, series), html("p", { class: "standing" }, summary));
        if (finished) announce(summary);
      },
      progress: ({ rounds, target }) => rounds / target,
    },
    signal,
  );

  const panel = section(text().battle, html("div", { class: "battle" }, form, result));
  panel.classList.add("wide");
  return panel;
}
