// The screen for a game: the board, and beside it what happened and what to do.

import { board, extraRows } from "../board/board.js";
import { scoreboard } from "../board/scoreboard.js";
import { h } from "../parts/dom.js";
import { advice, button, iconButton } from "../parts/parts.js";

/** @import {Frame, Story, TableScene} from "../scenes.js" */

/** @type {(story: Story, frame: Frame) => import("../parts/dom.js").Shape} */
function log(story, frame) {
  const steps = story.steps.slice(0, frame.told).map((lines, place) => {
    const fresh = place >= story.news_from;
    return h(
      "li",
      { key: `${frame.id} ${place}`, "data-fresh": fresh },
      lines.map(({ fact, why }) =>
        h(
          "p",
          { "data-speak": fresh },
          h("span.truc-fact", {}, fact),
          fresh && why && [" ", h("span.truc-why", {}, why)],
        ),
      ),
    );
  });
  return h("div.truc-log.truc-scroller", { tabindex: 0, role: "group", "aria-label": story.title }, h("ol", {}, steps));
}

/** @param {string[]} lines */
function prompt(lines) {
  if (!lines.length) return null;
  return h("div.truc-prompt.truc-callout", { "data-speak": "true" }, lines.map((line) => h("p", {}, line)));
}

/** @type {(scene: TableScene, beat: number) => import("../parts/dom.js").Shape} */
export function table(scene, beat) {
  const { story, frames } = scene;
  const frame = frames[beat];
  const resting = beat === frames.length - 1;
  return h(
    "div.truc-play",
    {},
    scoreboard(frame),
    board(frame, scene.ranking, scene.portrait),
    h(
      "div.truc-side.truc-column",
      {
        "data-advising": resting && Boolean(scene.advice),
        "data-figures": resting && Boolean(scene.advice?.figures),
        "data-rows": extraRows(frame),
      },
      h("div.truc-side-head.truc-titled.truc-row", {}, h("h2", {}, story.title), story.buttons.map(iconButton)),
      log(story, frame),
      resting && scene.advice ? advice(scene.advice) : prompt(frame.prompt),
      h("div.truc-tools", {}, scene.tools.map(button)),
    ),
  );
}
