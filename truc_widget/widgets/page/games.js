// The games kept in this browser, and the way in for a written one.

import { h } from "./dom.js";
import { button, iconButton, notices, section } from "./parts.js";

/** @import {Button, Notice, Section} from "./parts.js" */
/**
 * @typedef {object} GamesScene
 * @property {string} title
 * @property {string} empty
 * @property {{open: Button, tools: Button[]}[]} games
 * @property {Button[]} paging
 * @property {Section} paste
 * @property {Notice[]} notices
 */

/** @param {GamesScene} scene */
export function games(scene) {
  const rows = scene.games.map(({ open, tools }) =>
    h("li", { key: open.value }, button(open), tools.map(iconButton)),
  );
  return h(
    "div.truc-games",
    {},
    notices(scene.notices),
    h(
      "div.truc-section",
      {},
      h("div.truc-side-head", {}, h("h2", {}, scene.title), scene.paging.map(iconButton)),
      rows.length ? h("ul", {}, rows) : h("p", {}, scene.empty),
    ),
    section(scene.paste),
  );
}
