// The dashboard's front door.

import { h } from "../parts/dom.js";
import { bookLink, button, fan, notices } from "../parts/parts.js";

/** @import {HomeScene} from "../scenes.js" */

/** @param {HomeScene} scene */
export function home(scene) {
  return h(
    "div.truc-home.truc-page.truc-column",
    {},
    notices(scene.notices),
    h(
      "div.truc-board.truc-hero",
      {},
      fan(scene.cards),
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
        "div.truc-company.truc-section.truc-stack",
        {},
        h("h2", {}, scene.opponents_title),
        h("div.truc-regulars.truc-columns", {}, scene.opponents.map(button), scene.book && bookLink(scene.book)),
      ),
  );
}
