// The map of the course.

import { h } from "../parts/dom.js";
import { bookLink, button, buttons, fan, notices, wiring } from "../parts/parts.js";
import { picture } from "../parts/pictures.js";

/** @import {Beyond, CoursePart, MapScene, Tile} from "../scenes.js" */

/** @param {Tile} stage */
function tile(stage) {
  const pips = stage.stars.map((count, place) => h("i", { "data-stars": count, "data-skipped": stage.skipped[place] }));
  return h(
    "button.truc-button.truc-tile",
    { ...wiring(stage), "data-upcoming": stage.upcoming, "data-done": stage.done },
    h("span.truc-card", {}, picture(stage.picture)),
    h("span.truc-label", {}, stage.label),
    h("span.truc-unseen", {}, ` ${stage.note}`),
    h("span.truc-pips", {}, pips),
    stage.remark && h("span.truc-skipped.truc-soft", {}, stage.remark),
  );
}

/** @param {MapScene} scene */
function laurels({ laurels: praise }) {
  if (!praise) return null;
  return h(
    "div.truc-laurels.truc-row",
    { "data-speak": "true" },
    fan(["1e", "3o", "2c"]),
    h("div", {}, h("p.truc-title", {}, praise.title), h("p", {}, praise.text)),
  );
}

/** @type {(title: string, note: string, tiles: Tile[]) => import("../parts/dom.js").Shape[]} */
function headed(title, note, tiles) {
  return [
    h("div.truc-part-head.truc-flow", {}, h("h3", {}, title), h("p.truc-soft", {}, note)),
    h("div.truc-tiles", {}, tiles.map(tile)),
  ];
}

/** @param {CoursePart} shown */
function part({ title, note, stages, practice }) {
  return h("section.truc-part.truc-stack", { key: title }, headed(title, note, stages), buttons(practice));
}

/** @param {Beyond} later */
function beyond({ title, note, tiles, unfolded }) {
  return h("section.truc-part.truc-beyond.truc-stack", {}, headed(title, note, tiles), unfolded && part(unfolded));
}

/** @param {MapScene} scene */
export function course(scene) {
  return h(
    "div.truc-course.truc-page",
    {},
    h(
      "div.truc-course-head.truc-masthead.truc-row.truc-flow",
      {},
      h("div", {}, h("h2", {}, scene.title), h("p", {}, scene.standing), scene.stars && h("p.truc-soft", {}, scene.stars)),
      h("div.truc-who", {}, button(scene.who)),
      button(scene.onward),
      h("div.truc-tools", {}, scene.tools.map(button)),
    ),
    notices(scene.notices),
    laurels(scene),
    scene.book && h("div.truc-part.truc-section", {}, bookLink(scene.book)),
    scene.parts.map(part),
    beyond(scene.beyond),
    scene.keeping && h("div.truc-keeping.truc-row.truc-flow.truc-soft", {}, h("p", {}, scene.keeping.text), buttons(scene.keeping.buttons)),
  );
}
