// The games kept in this browser, and the way in for a written one.

import { withDraft } from "./draft.js";
import { h } from "../parts/dom.js";
import { button, iconButton, notices, section } from "../parts/parts.js";

/** @import {GamesScene} from "../scenes.js" */

/** @param {GamesScene} scene */
export function games(scene) {
  const rows = scene.games.map(({ open, tools }) =>
    h("li.truc-row", { key: open.value }, button(open), tools.map(iconButton)),
  );
  return h(
    "div.truc-games.truc-page.truc-columns",
    {},
    notices(scene.notices),
    h(
      "div.truc-section.truc-stack",
      {},
      h("div.truc-titled.truc-row", {}, h("h2", {}, scene.title), scene.paging.map(iconButton)),
      scene.progress && button(scene.progress),
      rows.length ? h("ul.truc-stack", {}, rows) : h("p", {}, scene.empty),
      scene.others && h("p", {}, scene.others),
    ),
    section(withDraft(scene)),
  );
}
