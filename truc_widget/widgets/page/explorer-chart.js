// Best play for every hand: a square for each, filled with its moves and lettered with the commonest.

import { h } from "./dom.js";
import { wiring } from "./parts.js";

/** @import {Shape} from "./dom.js" */
/**
 * @typedef {object} Cell
 * @property {string} value
 * @property {string} label
 * @property {string} letter
 * @property {[string, number][]} shares
 * @property {boolean} mixed
 * @property {boolean} rare
 * @property {boolean} on
 */
/** @typedef {{best: string, columns: string[], rows: {rank: string, cells: Cell[]}[]}} Group */
/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} reading
 * @property {string} pressing
 * @property {number} size how many cards a hand has
 * @property {Group[]} groups
 * @property {{kind: string, letter: string, label: string}[]} legend
 * @property {Record<string, string>} marks
 */

const SILENT = { "aria-hidden": "true" };

/** @param {Cell["shares"]} shares */
function fill(shares) {
  let reached = 0;
  const bands = shares.map(([kind, share]) => {
    reached += 100 * share;
    return `var(--x-${kind}) 0 ${reached.toFixed(1)}%`;
  });
  return bands.length ? `--fill: linear-gradient(${bands.join(", ")})` : null;
}

/**
 * One square of a grid. The grid is one tab stop, and the arrows move within it.
 * @param {string} intent
 * @param {{value: string, label: string, on: boolean, off?: boolean}} cell
 * @param {boolean} stop
 */
export function square(intent, { value, label, on, off }, stop) {
  const named = { "aria-label": label, title: label, "aria-current": on && "true" };
  return { ...wiring({ do: intent, value, off }), ...named, tabindex: stop ? 0 : -1 };
}

/** @type {(group: Group, stop: Cell) => Shape} */
function triangle({ best, columns, rows }, stop) {
  /** @param {Cell} cell */
  const draw = (cell) => {
    const wired = square("hand", { ...cell, off: !cell.shares.length }, cell === stop);
    const look = { style: fill(cell.shares), "data-mixed": cell.mixed, "data-rare": cell.rare };
    return h("button.truc-x-cell", { ...wired, ...look }, cell.letter);
  };
  /** @type {(rank: string, cells: Shape[]) => Shape} */
  const row = (rank, cells) => h("div.truc-x-row", {}, h("span.truc-x-axis", SILENT, rank), cells);
  return h(
    "div.truc-x-triangle",
    {},
    best && h("span.truc-x-rank", SILENT, best),
    rows.map(({ rank, cells }) => row(rank, cells.map(draw))),
    row("", columns.map((rank) => h("span.truc-x-axis", SILENT, rank))),
  );
}

/** @param {Chart} shown */
function legend({ legend, marks }) {
  const moves = legend.map(({ kind, letter, label }) =>
    h("li", {}, h("span.truc-x-cell", { style: fill([[kind, 1]]) }, letter), label),
  );
  const [first, last] = [legend[0], legend[legend.length - 1]];
  const notes = Object.entries(marks).map(([mark, label]) => {
    const style = fill([
      [first.kind, 0.6],
      [(mark === "mixed" ? last : first).kind, 0.4],
    ]);
    const sample = { ...SILENT, style, [`data-${mark}`]: true };
    return h("li", {}, h("span.truc-x-cell", sample, first.letter), label);
  });
  return h("ul.truc-x-legend", {}, moves, notes);
}

/** @param {Chart} shown */
export function chart(shown) {
  const cells = shown.groups.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const stop = cells.find((cell) => cell.on) ?? cells[0];
  return h(
    "div.truc-x-pane",
    { key: "chart" },
    h("h3", {}, shown.title),
    h("p.truc-x-reading", {}, shown.reading, " ", shown.pressing),
    h(
      "div.truc-x-chart",
      { role: "group", "aria-label": shown.title, "data-grid": true, "data-size": shown.size },
      shown.groups.map((group) => triangle(group, stop)),
    ),
    legend(shown),
  );
}
