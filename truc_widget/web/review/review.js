// The screen for going over a game: its summary, or one moment on the board.

import { board, extraRows } from "../board/board.js";
import { scoreboard } from "../board/scoreboard.js";
import { h } from "../parts/dom.js";
import { button, figures, iconButton } from "../parts/parts.js";
import { chart, sign } from "../parts/chart.js";
import { overview } from "./summary.js";

/** @import {Moment, MomentScene, OverviewScene, MoveNote} from "../scenes.js" */

/** @param {MoveNote} said */
function note({ grade, heading, title, lines }) {
  return h(
    "div.truc-remark.truc-callout.truc-run-on",
    { "data-grade": grade },
    h(
      "p.truc-remark-title.truc-title.truc-row",
      {},
      grade && sign(grade),
      h("span", {}, heading && [h("small.truc-soft", {}, heading), " "], title),
    ),
    lines.map((line) => h("p", {}, line)),
  );
}

/** @param {Moment} shown */
function side({ frame, title, steps = [], notes, figures: table, asides = [], tools }) {
  return h(
    "div.truc-side.truc-column",
    { "data-rows": extraRows(frame) },
    h("div.truc-side-head.truc-titled.truc-row", {}, h("h2", {}, title), steps.map(iconButton)),
    h(
      "div.truc-remarks.truc-stack.truc-scroller",
      { tabindex: 0, role: "group", "aria-label": title, "data-speak": "true" },
      notes.map(note),
      table && figures(table, "truc-tally"),
      asides.map((line) => h("p.truc-aside.truc-callout", {}, line)),
    ),
    h("div.truc-tools", {}, tools.map(button)),
  );
}

/** @type {(scene: MomentScene | OverviewScene) => import("../parts/dom.js").Shape} */
export function review(scene) {
  if ("overview" in scene) return overview(scene);
  const { moment } = scene;
  return h(
    "div.truc-play.truc-review",
    { "data-charted": Boolean(scene.chart), "data-bluffed": moment.bluffed },
    scoreboard(moment.frame),
    h(
      "div.truc-moment",
      {},
      board(moment.frame, scene.ranking, scene.portrait),
      scene.chart && chart(scene.chart),
    ),
    side(moment),
  );
}
