// The chance to win through a game. The SVG stretches to fit; the marks are buttons laid over it.

import { h } from "./dom.js";
import { wiring } from "./parts.js";

/** @import {Button, ChanceChart, ChartPoint} from "../scenes.js" */
/** @import {Shape} from "./dom.js" */

/** @type {Record<string, string>} */
const SIGNS = { best: "★", good: "✓", slip: "?!", mistake: "?", blunder: "??", bluff: "!" };
const MOST_HAND_NUMBERS = 14;
const MOST_STOPS_ON_A_PHONE = 36; // With their full signs.

/** A grade's sign, so that colour is never the only signal. @param {string} grade */
export function sign(grade) {
  return h("span.truc-sign", { key: grade, "data-grade": grade, "aria-hidden": "true" }, SIGNS[grade]);
}

/** @param {number} chance */
const down = (chance) => (100 * (1 - chance)).toFixed(2);

/** Each stop has a column one unit wide. @param {ChanceChart} chart */
function drawing({ points, start }) {
  const width = points.length;
  const turns = points.map((stop, place) => `L${place + 0.5} ${down(stop.before)}V${down(stop.chance)}`);
  const line = `M0 ${down(start)}${turns.join("")}H${width}`;
  const drops = points.map((stop, place) =>
    stop.mistaken ? `M${place + 0.5} ${down(stop.before)}V${down(stop.chance)}` : "",
  );
  // A nested svg clips without an id, which two reviews on one page would share.
  const half = (/** @type {string} */ name, /** @type {number} */ y) =>
    h(
      `svg.${name}`,
      { y, width, height: 50, viewBox: `0 ${y} ${width} 50`, preserveAspectRatio: "none" },
      h("path", { d: `${line}V50H0z` }),
    );
  return h(
    "svg.truc-curve",
    { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    half("truc-ahead", 0),
    half("truc-behind", 50),
    h("path.truc-even", { d: `M0 50H${width}` }),
    h("path.truc-trace", { d: line }),
    h("path.truc-drops", { d: drops.join("") }),
  );
}

/** @param {ChanceChart["points"]} points */
function bands(points) {
  const hands = [...new Set(points.map(({ hand }) => hand))];
  const every = Math.ceil(hands.length / MOST_HAND_NUMBERS);
  return hands.map((hand, place) => {
    const style = `flex:${points.filter((stop) => stop.hand === hand).length}`;
    return h("div", { key: hand, style }, place % every === 0 && h("span.truc-fine", {}, hand));
  });
}

/** Only the marked stops are in the tab order; the arrow keys reach the rest. @param {ChartPoint} stop */
function column(stop) {
  const attributes = {
    ...wiring(stop),
    "aria-label": stop.label,
    "aria-current": stop.here && "step",
    title: stop.label,
    "data-ahead": stop.chance > 0.5,
    tabindex: stop.mistaken || stop.bluff ? 0 : -1,
    style: `--down:${down(stop.chance)}%`,
  };
  const mark = stop.mistaken && stop.grade ? sign(stop.grade) : h("i", { "data-move": Boolean(stop.grade) });
  return h("button", attributes, stop.bluff && sign("bluff"), mark);
}

/** @type {(marks: string[], across?: string) => Shape} */
export function levels(marks, across) {
  const named = marks.map((mark) => h("span", {}, mark));
  return h("div.truc-levels.truc-fine", { "aria-hidden": "true" }, named, across && h("small", {}, across));
}

/** @type {(data: ChanceChart) => Shape} */
export function chart(data) {
  return h(
    "div.truc-chart",
    { role: "group", "aria-label": data.title },
    levels(data.levels, data.hands),
    h(
      "div.truc-plot",
      {},
      h("div.truc-bands", { "aria-hidden": "true" }, bands(data.points)),
      drawing(data),
      h("div.truc-stops", { "data-many": data.points.length > MOST_STOPS_ON_A_PHONE }, data.points.map(column)),
    ),
  );
}
