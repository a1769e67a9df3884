// One level of the course: the task, the table or some loose cards, and the verdict.

import { board, ranking, scoreboard } from "./board.js";
import { h } from "./dom.js";
import { advice, button, card } from "./parts.js";
import { picture } from "./pictures.js";

/** @import {Advice, Button, Face} from "./parts.js" */
/** @import {Frame, Ranking} from "./board.js" */
/**
 * @typedef {object} LevelScene
 * @property {string} text
 * @property {string} question
 * @property {Frame[]} [frames]
 * @property {string[]} [story]
 * @property {Face[]} [spread]
 * @property {Button[]} [actions] under a spread
 * @property {Ranking | null} ranking
 * @property {boolean} scoreboard
 * @property {string} portrait
 * @property {Advice | null} advice
 * @property {boolean} judged
 */

/**
 * Once the answer is in, a loose card is no longer a button, but it keeps its mark.
 * @param {Face} face
 */
function loose(face) {
  if (face.do) return card(face);
  const label = [face.label, face.note].filter(Boolean).join(", ");
  return h(
    "span.truc-card",
    { role: "img", "aria-label": label, "data-tone": face.tone },
    picture(face.card),
    face.note && h("span.truc-tag", {}, face.note),
  );
}

/** @param {LevelScene} scene */
function spread({ spread: cards = [], actions = [], ranking: order }) {
  return h(
    "div.truc-board.truc-loose",
    {},
    h("div.truc-spread", { style: `--count: ${cards.length}` }, cards.map(loose)),
    h("div.truc-actions", {}, actions.map(button)),
    order && ranking(order, []),
  );
}

/** @type {(scene: LevelScene, beat: number) => import("./dom.js").Shape} */
export function level(scene, beat) {
  const frame = scene.frames?.[beat];
  const resting = beat >= (scene.frames?.length ?? 1) - 1;
  const story = resting ? (scene.story ?? []) : [];
  return h(
    "div.truc-level",
    { "data-judged": resting && scene.judged },
    h(
      "div.truc-task",
      { key: scene.text + scene.question, "data-speak": !scene.advice },
      scene.text && h("p", {}, scene.text),
      h("p.truc-question", {}, scene.question),
    ),
    h(
      "div.truc-stage",
      {},
      frame && scene.scoreboard && scoreboard(frame),
      frame ? board(frame, scene.ranking, scene.portrait) : spread(scene),
    ),
    h(
      "div.truc-outcome",
      { tabindex: 0 },
      resting && scene.advice && advice(scene.advice),
      h("div.truc-recap", { "data-speak": "true" }, story.map((line) => h("p", {}, line))),
    ),
  );
}
