// A page of plain sections, such as the invitation to a live table.

import { h } from "../parts/dom.js";
import { buttons, portrait, section } from "../parts/parts.js";

/** @import {SeatingPlan, SeatRow, SheetScene} from "../scenes.js" */

/** @param {SeatRow} row */
function seat(row) {
  return h(
    "li.truc-row",
    { "data-free": !row.portrait },
    row.portrait ? portrait(row.portrait) : h("span.truc-portrait", {}),
    h("p", { "data-speak": "true" }, h("b", {}, row.name), row.note && [" ", h("small", {}, row.note)]),
    buttons(row.buttons),
  );
}

/** @param {SeatingPlan} plan */
function seatingPlan({ pairs, choices }) {
  return h(
    "div.truc-seating.truc-columns",
    {},
    pairs.map(({ title, seats }) => h("div.truc-section.truc-stack", {}, h("h3", {}, title), h("ul.truc-stack", {}, seats.map(seat)))),
    choices.map(section),
  );
}

/** @param {SheetScene} scene */
export function sheet(scene) {
  const { title, text, seating } = scene;
  return h(
    "div.truc-sheet.truc-columns",
    { "data-invitation": scene.invitation },
    h(
      "div.truc-masthead.truc-row.truc-flow",
      {},
      h("div", { "data-speak": "true" }, h("h2", {}, title), text && h("p", {}, text)),
      buttons(scene.buttons),
    ),
    seating && seatingPlan(seating),
    scene.sections.map(section),
  );
}
