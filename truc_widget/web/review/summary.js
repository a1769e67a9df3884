// The first page of a review: the chart, accuracy, luck against skill, and habits.

import { h } from "../parts/dom.js";
import { buttons, figures, withWholeScore } from "../parts/parts.js";
import { chart, sign } from "../parts/chart.js";

/** @import {Accuracy, ChanceChart, Findings, Habits, Luck, OverviewScene} from "../scenes.js" */
/** @import {Shape} from "../parts/dom.js" */

/** @param {Accuracy} part */
function accuracy(part) {
  const grades = part.grades.map(({ grade, label, count }) =>
    h("li.truc-row", { class: count ? null : "truc-soft" }, sign(grade), h("span", {}, label), " ", h("b", {}, count)),
  );
  return h(
    "div.truc-finding.truc-accuracy.truc-stack",
    {},
    h("h3", {}, part.title),
    h(
      "div.truc-dial.truc-stack",
      {},
      h("strong.truc-meter.truc-centred", { style: `--share:${part.share}turn` }, part.figure),
      part.text && h("p", {}, part.text),
    ),
    h("ul", {}, grades),
    part.caution && h("p.truc-caution", {}, part.caution),
  );
}

/** @param {Luck} part */
function luck(part) {
  const rows = part.rows.map(({ label, figure, bar }) =>
    h(
      "li.truc-row",
      {},
      h("span", {}, label),
      " ",
      h("i.truc-meter", { "data-loss": bar < 0, style: `--bar:${50 * Math.abs(bar)}%` }),
      h("b", {}, figure),
    ),
  );
  return h("div.truc-finding.truc-ledger.truc-stack", {}, h("h3", {}, part.title), h("ul", {}, rows), h("p", {}, part.text));
}

/** @param {Habits} part */
export function habits(part) {
  return h(
    "div.truc-finding.truc-stack",
    {},
    h("h3", {}, part.title),
    part.figures && figures(part.figures, "truc-tally"),
    part.found.map((habit) => h("p.truc-callout", {}, habit)),
    part.text && h("p", {}, part.text),
  );
}

/** @type {(page: Findings, data: ChanceChart, grading?: string) => Shape[]} */
function findings(page, data, grading) {
  return [
    h("div.truc-chart-head.truc-titled.truc-flow", {}, h("h3", {}, grading || data.title), data.bluff && h("p.truc-row.truc-fine", {}, sign("bluff"), data.bluff)),
    chart(data),
    h("div.truc-findings.truc-flow", { "data-partial": Boolean(grading) }, accuracy(page.accuracy), luck(page.luck), habits(page.habits)),
  ];
}

/** @param {OverviewScene} scene */
export function overview({ overview: page, chart: data, grading }) {
  return h(
    "div.truc-overview.truc-page.truc-column",
    {},
    h("div.truc-bar.truc-flow", { "data-speak": "true" }, h("h2", {}, page.title), h("p", {}, withWholeScore(page.result))),
    page.findings ? findings(page.findings, data, grading) : h("p.truc-nothing", {}, page.empty),
    buttons(page.buttons),
  );
}
