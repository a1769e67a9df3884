// The teacher's desk: the roster, beside what can be set going.

import { h } from "../parts/dom.js";
import { button, grid, iconButton, section } from "../parts/parts.js";

/** @import {DeskScene, PupilRow} from "../scenes.js" */

/** @param {PupilRow} pupil */
function row({ name, state, place, remark, progress, edit }) {
  return h(
    "tr",
    { key: edit.value, "data-state": state },
    h("th", { scope: "row" }, name),
    h("td", {}, place, remark && [" ", h("strong", {}, remark)]),
    h("td", {}, progress),
    h("td", {}, iconButton(edit)),
  );
}

/** @param {DeskScene} scene */
export function desk({ title, count, stuck, joining, classes, csv, waiting, projector, heads, pupils, empty, activities }) {
  return h(
    "div.truc-desk",
    {},
    h(
      "div.truc-masthead.truc-row.truc-flow",
      {},
      h("div", {}, h("h1", {}, title), h("p", {}, joining)),
      button(classes),
      h("a.truc-button.truc-label", { href: projector.href, target: "truc-projector", "data-tone": "main" }, projector.label),
    ),
    h(
      "div.truc-roster.truc-stack.truc-scroller",
      { tabindex: 0 },
      h(
        "div.truc-roll.truc-row",
        {},
        h("div", {}, h("h2", {}, count), h("p.truc-clipped", { title: stuck }, stuck)),
        waiting ? [button(waiting), iconButton(csv)] : button(csv),
      ),
      pupils.length ? grid(heads, pupils.map(row), "truc-ruled") : h("p", {}, empty),
    ),
    h("div.truc-activities.truc-stack.truc-scroller", {}, activities.map(section)),
  );
}
