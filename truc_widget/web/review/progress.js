// A learner's games pooled: accuracy over time, habits, and the puzzles that are due.

import { h } from "../parts/dom.js";
import { button, buttons, notices } from "../parts/parts.js";
import { habits } from "./summary.js";

/** @import {ProgressScene, Trend} from "../scenes.js" */

/** @param {Trend} part */
function trend({ title, bars, levels, ends, text }) {
  const drawn = bars.map(({ label, share, few }) =>
    h("i", { role: "img", "aria-label": label, title: label, "data-few": few, style: `--share:${100 * share}%` }),
  );
  const scale = (/** @type {string} */ name, /** @type {string[]} */ marks) =>
    h(`div.truc-trend-${name}`, { "aria-hidden": "true" }, marks.map((mark) => h("span", {}, mark)));
  return h(
    "div.truc-finding.truc-trend.truc-stack",
    {},
    h("h3", {}, title),
    h("p", { "data-speak": "true" }, text),
    bars.length > 0 &&
      h("div.truc-trend-plot", {}, scale("levels", levels), h("div.truc-trend-bars", {}, drawn), scale("ends", ends)),
  );
}

/** @param {ProgressScene} scene */
export function progress(scene) {
  const { puzzles } = scene;
  return h(
    "div.truc-pool.truc-flow",
    {},
    h("div.truc-pool-head.truc-row", {}, h("h2", {}, scene.title), button(scene.back)),
    notices(scene.notices),
    h("div.truc-finding.truc-stack", {}, h("h3", {}, puzzles.title), h("p", {}, puzzles.text), buttons(puzzles.buttons)),
    habits(scene.habits),
    trend(scene.trend),
  );
}
