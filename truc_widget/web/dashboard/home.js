// The dashboard's front door.

import { h } from "../parts/dom.js";
import { button, notices } from "../parts/parts.js";
import { picture } from "../parts/pictures.js";

/** @import {HomeScene} from "../scenes.js" */

/** @param {HomeScene} scene */
export function home(scene) {
  return h(
    "div.truc-home.truc-column",
    {},
    notices(scene.notices),
    h(
      "div.truc-board.truc-hero",
      {},
      h("div.truc-fan", {}, scene.cards.map((card) => h("span.truc-card", {}, picture(card)))),
      h(
        "div.truc-welcome",
        {},
        h("h1", {}, scene.title),
        h("p", {}, scene.pitch),
        h("div.truc-ways.truc-flow", {}, scene.ways.map(button)),
        scene.learner && h("div.truc-who", {}, button(scene.learner)),
      ),
    ),
    scene.opponents.length > 0 &&
      h(
        "div.truc-company",
        {},
        h("h2", {}, scene.opponents_title),
        h("div.truc-regulars", {}, scene.opponents.map(button)),
      ),
  );
}
