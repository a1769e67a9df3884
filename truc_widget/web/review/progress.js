// A learner's games pooled: accuracy over time, habits, and the puzzles that are due.

import { levels } from "../parts/chart.js";
import { h } from "../parts/dom.js";
import { button, buttons } from "../parts/parts.js";
import { habits } from "./summary.js";

/** @import {ProgressScene, Trend} from "../scenes.js" */

/** @param {Trend} part */
function trend({ title, bars, levels: marks, ends, text }) {
  const drawn = bars.map(({ label, share, few }) =>
    h("i", { role: "img", "aria-label": label, title: label, "data-few": few, style: `--share:${100 * share}%` }),
  );
  const dates = h("div.truc-trend-ends.truc-fine", { "aria-hidden": "true" }, ends.map((end) => h("span", {}, end)));
  return h(
    "div.truc-finding.truc-trend.truc-stack",
    {},
    h("h3", {}, title),
    h("p", { "data-speak": "true" }, text),
    bars.length > 0 && h("div.truc-chart", {}, levels(marks), h("div.truc-plot", {}, h("div.truc-trend-bars", {}, drawn), dates)),
  );
}

/** @param {ProgressScene} scene */
export function progress(scene) {
  const { puzzles } = scene;
  return h(
    "div.truc-pool.truc-page.truc-flow",
    {},
    h("div.truc-titled.truc-row", {}, h("h2", {}, scene.title), button(scene.back)),
    buttons(scene.games),
    puzzles && h("div.truc-finding.truc-stack", {}, h("h3", {}, puzzles.title), h("p", {}, puzzles.text), buttons(puzzles.buttons)),
    scene.habits && habits(scene.habits),
    trend(scene.trend),
  );
}
