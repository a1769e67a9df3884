// The first page of a review: the chart, accuracy, luck against skill, and habits.

import { h } from "./dom.js";
import { button } from "./parts.js";
import { chart, sign } from "./review-chart.js";

/** @import {Shape} from "./dom.js" */
/** @import {Button} from "./parts.js" */
/** @import {Chart} from "./review-chart.js" */
/** @typedef {{heads: string[], rows: string[][]}} Figures */
/** @typedef {{grade: string, label: string, count: number}} Count */
/** @typedef {{title: string, share: number, figure: string, text: string, grades: Count[]}} Accuracy */
/** @typedef {{title: string, text: string, rows: {label: string, figure: string, bar: number | null}[]}} Luck */
/** @typedef {{title: string, text: string, found: string[], figures: Figures}} Habits */
/** @typedef {{accuracy: Accuracy, luck: Luck, habits: Habits}} Findings */
/** @typedef {{title: string, result: string, buttons: Button[]} & (Findings | {empty: string})} Overview */

/** @param {Figures} table */
export function tally({ heads, rows }) {
  const row = (/** @type {string[]} */ [name, ...cells]) =>
    h("div", { role: "row" }, h("span", { role: "rowheader" }, name), cells.map((cell) => h("span", { role: "cell" }, cell)));
  return h(
    "div.truc-tally",
    { role: "table" },
    h("div", { role: "row" }, heads.map((head) => h("span", { role: "columnheader" }, head))),
    rows.map(row),
  );
}

/** @param {Accuracy} part */
function accuracy(part) {
  const grades = part.grades.map(({ grade, label, count }) =>
    h("li", { "data-none": !count }, sign(grade), h("span", {}, label), " ", h("b", {}, count)),
  );
  return h(
    "div.truc-finding.truc-accuracy",
    {},
    h("h3", {}, part.title),
    h(
      "div.truc-dial",
      {},
      h("strong", { style: `--share:${part.share}turn` }, part.figure),
      part.text && h("p", {}, part.text),
    ),
    h("ul", {}, grades),
  );
}

/** @param {Luck} part */
function luck(part) {
  const rows = part.rows.map(({ label, figure, bar }) =>
    h(
      "li",
      { "data-total": bar === null },
      h("span", {}, label),
      " ",
      bar !== null && h("i", { "data-loss": bar < 0, style: `--bar:${50 * Math.abs(bar)}%` }),
      h("b", {}, figure),
    ),
  );
  return h("div.truc-finding.truc-ledger", {}, h("h3", {}, part.title), h("ul", {}, rows), h("p", {}, part.text));
}

/** @param {Habits} part */
function habits(part) {
  return h(
    "div.truc-finding",
    {},
    h("h3", {}, part.title),
    tally(part.figures),
    part.found.map((habit) => h("p.truc-habit", {}, habit)),
    part.text && h("p", {}, part.text),
  );
}

/** @type {(page: Findings, data: Chart) => Shape[]} */
function findings(page, data) {
  return [
    h("div.truc-chart-head", {}, h("h3", {}, data.title), data.bluff && h("p", {}, sign("bluff"), data.bluff)),
    chart(data),
    h("div.truc-findings", {}, accuracy(page.accuracy), luck(page.luck), habits(page.habits)),
  ];
}

/** @type {(page: Overview, data: Chart) => Shape} */
export function overview(page, data) {
  return h(
    "div.truc-overview",
    {},
    h("div.truc-overview-head", { "data-speak": "true" }, h("h2", {}, page.title), h("p", {}, page.result)),
    "empty" in page ? h("p.truc-nothing", {}, page.empty) : findings(page, data),
    h("div.truc-buttons", {}, page.buttons.map(button)),
  );
}
