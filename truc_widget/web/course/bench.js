// A level that asks about chance: something to try out, the question, and the verdict.

import { levels } from "../parts/chart.js";
import { h } from "../parts/dom.js";
import { advice, button, card, settled, wiring } from "../parts/parts.js";

/** @import {Bench, Holder, LevelScene, Pile, Reckoning, Rung, Settling, Slider} from "../scenes.js" */

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(2)}%`;

/** @param {Holder} holder */
function holder({ label, cards }) {
  return h("div.truc-holder.truc-row", { role: "group", "aria-label": label }, h("strong", {}, label), cards.map((face) => card(face)));
}

/** @param {Rung} rung */
function rung({ label, cards, mark }) {
  const places = cards.map((face) => (face ? card(face) : h("span.truc-gap")));
  return h(mark ? "button.truc-suits" : "div.truc-suits", { ...(mark ? wiring(mark) : { role: "img" }), "aria-label": label }, places);
}

/** @param {Pile} pile */
function pile({ title, rungs, legend, overlapping }) {
  return h(
    "div.truc-unseen-cards.truc-stack",
    { role: "group", "aria-label": title },
    h("p.truc-fine", {}, title),
    h("div.truc-rungs", { "data-overlapping": overlapping }, rungs.map(rung)),
    legend && h("p.truc-legend.truc-flow", {}, legend.map(({ label, tone }) => h("span", {}, tone && h("i", { "data-tone": tone }), label))),
  );
}

/** @param {Settling["run"]} points */
function path(points) {
  const places = points.map(([across, up]) => `${across} ${(1 - up).toFixed(4)}`);
  return places.length ? `M${places.join("L")}` : "";
}

/** @param {Settling} chart */
function settling({ title, levels: marks, ends, run, earlier, new_from, guess, guess_label, label_below }) {
  const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none" };
  const [end] = run.slice(-1);
  const drawing = end && end[0] - new_from > 0.05;
  return h(
    "div.truc-chart",
    { role: "img", "aria-label": `${title}. ${guess_label}` },
    levels(marks),
    h(
      "div.truc-plot",
      {},
      h("svg.truc-curve", frame, h("path.truc-earlier", { d: earlier.map(path).join("") }), h("path.truc-guess", { d: `M0 ${1 - guess}H1` })),
      // A new key for each press, so that the new part of the line is drawn from where the old one ended.
      end &&
        h(
          "div.truc-run",
          { key: `${end} ${new_from}`, "data-drawing": drawing, style: `--hidden: ${percent(1 - new_from)}` },
          h("svg.truc-curve", frame, h("path.truc-trace", { d: path(run) })),
          h("i", { style: `left: ${percent(end[0])}; bottom: ${percent(end[1])}` }),
        ),
      h("div", {}, h("span.truc-guess-label.truc-small", { "data-below": label_below, style: `bottom: ${percent(guess)}` }, guess_label)),
      h("div.truc-ends.truc-fine", {}, ends.map((text) => h("span", {}, text))),
    ),
  );
}

/** @param {Slider} slider */
function slider({ label, do: intent, value, most, steps }) {
  // Their values change with each press, and they must keep the focus.
  const [down, up] = steps.map((step, place) =>
    h("button.truc-button.truc-round", { ...wiring(step), key: place, "aria-label": step.label }, place ? "+" : "−"),
  );
  const range = h("input", { type: "range", max: most, value, "data-slide": intent, "aria-label": label, "aria-valuetext": label });
  return h("div.truc-slider", {}, h("p.truc-title", { "aria-hidden": "true" }, label), down, range, up);
}

/** @param {Reckoning} row */
function reckoning({ label, note, working, bar: [start, end], signed, tone }) {
  return h(
    "div.truc-reckoning",
    { "data-tone": tone || null },
    h("p", { "data-speak": "true" }, h("strong", {}, label), " ", h("span.truc-working", {}, working)),
    note && h("p.truc-fine", {}, note),
    h("div.truc-track", { "data-signed": signed, "aria-hidden": "true" }, h("i", { style: `left: ${percent(start)}; right: ${percent(1 - end)}` })),
  );
}

/** @type {(scene: LevelScene, bench: Bench) => import("../parts/dom.js").Shape} */
export function benchLevel(scene, bench) {
  const question = bench.question ?? scene.question;
  return h(
    "div.truc-workbench",
    { key: scene.text },
    h("p.truc-preamble", { "data-speak": !scene.advice && !bench.buttons && !bench.slider }, scene.text),
    h(
      "div.truc-apparatus.truc-stack",
      {},
      Boolean(bench.holders?.length) && h("div.truc-holders.truc-row", {}, bench.holders?.map(holder)),
      bench.pile && pile(bench.pile),
      bench.settling && settling(bench.settling),
      bench.lines?.map((line) => h("p.truc-tally-line", { "data-speak": "true" }, line)),
      bench.slider && slider(bench.slider),
      bench.reckonings?.map(reckoning),
      bench.buttons && h("div.truc-dealer", {}, bench.buttons.map(button)),
    ),
    h(
      "div.truc-asking.truc-stack",
      {},
      h("p.truc-question.truc-title", { "data-speak": !scene.advice }, question),
      bench.guess && slider(bench.guess),
      bench.choices && h("div.truc-answers.truc-flow", {}, bench.choices.map(scene.judged ? settled : button)),
      scene.advice && advice(scene.advice),
      h("div.truc-actions.truc-row", {}, scene.actions.map(button)),
    ),
  );
}
