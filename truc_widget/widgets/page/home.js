// The dashboard's front door.

import { h } from "./dom.js";
import { button, notices } from "./parts.js";
import { picture } from "./pictures.js";

/** @import {Button, Notice} from "./parts.js" */
/**
 * @typedef {object} HomeScene
 * @property {string} title
 * @property {string} pitch
 * @property {string[]} cards
 * @property {Button[]} ways the first is the one we suggest
 * @property {string} opponents_title
 * @property {Button[]} opponents
 * @property {Notice[]} notices
 */

/** @param {HomeScene} scene */
export function home(scene) {
  return h(
    "div.truc-home",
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
        h("div.truc-ways", {}, scene.ways.map(button)),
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
