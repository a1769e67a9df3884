// Best play for every hand: a square for each, filled with its moves and lettered with the commonest.

import { h } from "../parts/dom.js";
import { wiring } from "../parts/parts.js";

/** @import {Do, HandCell, HandChart, HandGroup} from "../scenes.js" */
/** @import {Shape} from "../parts/dom.js" */

export const SILENT = { "aria-hidden": "true" };

/** @param {number | string} name */
export const axis = (name) => h("span.truc-centred.truc-soft", SILENT, name);

/** @type {(key: string, title: string, reading: string, ...parts: Shape[]) => Shape} */
export function pane(key, title, reading, ...parts) {
  return h("div.truc-x-pane.truc-column.truc-scroller", { key }, h("h3", {}, title), h("p.truc-fine", {}, reading), parts);
}

/** @param {HandCell["shares"]} shares */
function fill(shares) {
  let reached = 0;
  const bands = shares.map(([kind, share]) => {
    reached += 100 * share;
    return `var(--x-${kind}, var(--x-call)) 0 ${reached.toFixed(1)}%`;
  });
  return bands.length ? `--fill: linear-gradient(${bands.join(", ")})` : null;
}

/**
 * One square of a grid. The grid is one tab stop, and the arrows move within it.
 * @param {Do} intent
 * @param {{value: string, label: string, on: boolean, off?: boolean}} cell
 * @param {boolean} stop
 */
export function square(intent, { value, label, on, off }, stop) {
  const named = { "aria-label": label, title: label, "aria-current": on && "true" };
  return { ...wiring({ do: intent, value, off }), ...named, tabindex: stop ? 0 : -1 };
}

/** @type {(group: HandGroup, stop: HandCell) => Shape} */
function triangle({ best, columns, rows }, stop) {
  /** @param {HandCell} cell */
  const draw = (cell) => {
    const wired = square("hand", { ...cell, off: !cell.shares.length }, cell === stop);
    const look = { style: fill(cell.shares), "data-mixed": cell.mixed, "data-rare": cell.rare };
    return h("button.truc-x-cell.truc-centred", { ...wired, ...look }, cell.letter);
  };
  /** @type {(rank: string, cells: Shape[]) => Shape} */
  const row = (rank, cells) => h("div.truc-x-row", {}, axis(rank), cells);
  return h(
    "div.truc-x-triangle",
    {},
    best && h("span.truc-x-rank.truc-centred", SILENT, best),
    rows.map(({ rank, cells }) => row(rank, cells.map(draw))),
    row("", columns.map(axis)),
  );
}

/** @param {HandChart} shown */
function legend({ legend, marks }) {
  const moves = legend.map(({ kind, letter, label }) =>
    h("li.truc-row", {}, h("span.truc-x-cell.truc-centred", { style: fill([[kind, 1]]) }, letter), label),
  );
  const [first, last] = [legend[0], legend[legend.length - 1]];
  const notes = Object.entries(marks).map(([mark, label]) => {
    const style = fill([
      [first.kind, 0.6],
      [(mark === "mixed" ? last : first).kind, 0.4],
    ]);
    const sample = { ...SILENT, style, [`data-${mark}`]: true };
    return h("li.truc-row", {}, h("span.truc-x-cell.truc-centred", sample, first.letter), label);
  });
  return h("ul.truc-x-legend.truc-flow.truc-small", {}, moves, notes);
}

/** @param {HandChart} shown */
function chooser({ triangles, choosing }) {
  const keys = triangles.map((key) => h("button.truc-button.truc-x-key.truc-label", wiring(key), key.label));
  return h(
    "div.truc-x-chooser.truc-stack",
    { role: "group", "aria-label": choosing },
    h("p.truc-fine", SILENT, choosing),
    h("div.truc-x-ranks", {}, keys),
  );
}

/** @param {HandChart} shown */
export function chart(shown) {
  const cells = shown.groups.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const stop = cells.find((cell) => cell.on) ?? cells[0];
  const shape = { "data-size": shown.size, "data-ranks": shown.ranks, style: `--across: ${shown.ranks + 1}` };
  return pane(
    "chart",
    shown.title,
    `${shown.reading} ${shown.pressing}`,
    h(
      "div.truc-x-chart.truc-flow",
      { role: "group", "aria-label": shown.title, "data-grid": true, ...shape },
      shown.triangles.length > 0 && chooser(shown),
      shown.groups.map((group) => triangle(group, stop)),
    ),
    legend(shown),
  );
}
