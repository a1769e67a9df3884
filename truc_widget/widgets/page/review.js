// The screen for going over a game: its summary, or one moment on the board.

import { board, scoreboard } from "./board.js";
import { h } from "./dom.js";
import { button, iconButton } from "./parts.js";
import { chart, sign } from "./review-chart.js";
import { overview, tally } from "./review-summary.js";

/** @import {Frame, Ranking} from "./board.js" */
/** @import {Button} from "./parts.js" */
/** @import {Chart} from "./review-chart.js" */
/** @import {Figures, Overview} from "./review-summary.js" */
/** @typedef {{grade?: string, heading?: string, title: string, lines: string[]}} Note */
/**
 * @typedef {object} Moment
 * @property {string} title
 * @property {Frame} frame
 * @property {Note[]} notes
 * @property {Button[]} tools
 * @property {Button[]} [steps]
 * @property {string[]} [asides]
 * @property {boolean} [bluffed]
 * @property {Figures | null} [figures]
 */
/** @typedef {{moment: Moment, chart?: Chart, ranking?: Ranking, portrait: string | null}} MomentScene */

/** @param {Note} said */
function note({ grade, heading, title, lines }) {
  return h(
    "div.truc-remark",
    { "data-grade": grade },
    h(
      "p.truc-remark-title",
      {},
      grade && sign(grade),
      h("span", {}, heading && [h("small", {}, heading), " "], title),
    ),
    lines.map((line) => h("p", {}, line)),
  );
}

/** @param {Moment} shown */
function side({ title, steps = [], notes, figures, asides = [], tools }) {
  return h(
    "div.truc-side",
    {},
    h("div.truc-side-head", {}, h("h2", {}, title), steps.map(iconButton)),
    h(
      "div.truc-remarks",
      { tabindex: 0, role: "group", "aria-label": title, "data-speak": "true" },
      notes.map(note),
      figures && tally(figures),
      asides.map((line) => h("p.truc-aside", {}, line)),
    ),
    h("div.truc-tools", {}, tools.map(button)),
  );
}

/** @type {(scene: MomentScene | {overview: Overview, chart: Chart}) => import("./dom.js").Shape} */
export function review(scene) {
  if ("overview" in scene) return overview(scene.overview, scene.chart);
  const { moment } = scene;
  return h(
    "div.truc-play.truc-review",
    { "data-charted": Boolean(scene.chart), "data-bluffed": moment.bluffed },
    scoreboard(moment.frame),
    h(
      "div.truc-moment",
      {},
      board(moment.frame, scene.ranking ?? null, scene.portrait),
      scene.chart && chart(scene.chart),
    ),
    side(moment),
  );
}
