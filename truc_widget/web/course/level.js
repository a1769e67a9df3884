// One level of the course: the task, the table or some loose cards, and the verdict.

import { board, ranking } from "../board/board.js";
import { scoreboard } from "../board/scoreboard.js";
import { h } from "../parts/dom.js";
import { advice, button, card, field, portrait, settled } from "../parts/parts.js";
import { benchLevel } from "./bench.js";

/** @import {LevelScene} from "../scenes.js" */

const CHOICES_IN_A_ROW = 4;

/** @param {LevelScene} scene */
function answers({ choices, number, judged, text, question }) {
  if (!number) return choices && h("div.truc-choices", {}, choices.map(judged ? settled : button));
  return h(
    "div.truc-number",
    { key: text + question },
    field(number.field),
    button(number.check),
    number.problem && h("p.truc-callout", { key: number.problem, "data-speak": "true" }, number.problem),
  );
}

/** @param {LevelScene} scene */
function spread(scene) {
  const { spread: cards, actions, ranking: order, place, signer, choices, own } = scene;
  return h(
    "div.truc-board.truc-loose",
    { "data-quiz": Boolean(choices), "data-own": own },
    h(
      "div.truc-display.truc-column",
      { "data-postcard": Boolean(place), "data-many": (choices?.length ?? 0) > CHOICES_IN_A_ROW },
      place && h("p.truc-postmark", {}, place),
      cards.length > 0 && h("div.truc-spread.truc-row", { style: `--count: ${cards.length}` }, cards.map((face) => card(face))),
      signer && h("div.truc-signer", { role: "img", "aria-label": signer.label }, portrait(signer.portrait)),
      own ? h("div.truc-answering", {}, answers(scene)) : answers(scene),
    ),
    h("div.truc-actions.truc-row", {}, actions.map(button)),
    order && ranking(order, []),
  );
}

/**
 * The hand that was given up, and the face of whoever was bluffed out of it.
 * @param {LevelScene} scene
 */
function showdown({ spread: cards, portrait: who, retort }) {
  return h(
    "div.truc-showdown.truc-row",
    {},
    h("div.truc-turned-up.truc-row", {}, cards.map((face) => card(face))),
    h("div.truc-retort.truc-row", {}, portrait(`${who}-shout`), h("p", { "data-speak": "true" }, retort)),
  );
}

/** @type {(scene: LevelScene, beat: number) => import("../parts/dom.js").Shape} */
export function level(scene, beat) {
  if (scene.bench) return benchLevel(scene, scene.bench);
  const frame = scene.frames.at(beat);
  const resting = beat >= scene.frames.length - 1;
  const story = resting ? scene.story : [];
  // A hand that is told as it goes has words for each frame, so that they give nothing away.
  const told = frame?.prompt.length ? frame.prompt : null;
  const [text, question] = told ?? [scene.text, scene.question];
  return h(
    "div.truc-level",
    { "data-judged": resting && scene.judged, "data-roomy": Boolean(frame?.envit), "data-own": scene.own, "data-told": Boolean(told) },
    h(
      "div.truc-task.truc-stack",
      { key: text + question, "data-speak": !scene.advice },
      text && h("p", {}, text),
      h("p.truc-question.truc-title", {}, question),
      // The table has no room for a teacher's own answers.
      frame && scene.own && !scene.judged && h("div.truc-answering", {}, answers(scene)),
    ),
    h(
      "div.truc-stage.truc-column",
      {},
      frame && scene.scoreboard && scoreboard(frame),
      frame ? board(frame, scene.ranking, scene.portrait) : spread(scene),
    ),
    h(
      "div.truc-outcome.truc-stack.truc-scroller",
      { tabindex: 0 },
      resting && scene.retort && showdown(scene),
      resting && scene.advice && advice(scene.advice, "truc-run-on"),
      h("div.truc-recap.truc-stack.truc-soft", { "data-speak": "true" }, story.map((line) => h("p", {}, line))),
    ),
  );
}
