// The dashboard's front door.

import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { button, fan, notices, portrait, wiring, withWholeScore } from "../parts/parts.js";

/** @import {Company, HomeScene, Regular} from "../scenes.js" */

/** @param {Regular} seat */
function regular(seat) {
  return h(
    "button.truc-regular",
    { ...wiring(seat), title: seat.note },
    h(
      "span.truc-likeness",
      {},
      portrait(seat.portrait ?? ""),
      seat.beaten && h("span.truc-beaten", { role: "img", "aria-label": seat.beaten }, icon("check")),
    ),
    h("span.truc-title", {}, seat.label),
    " ",
    h("span.truc-fine", {}, seat.note),
  );
}

/** @param {Company} rest */
function company({ title, regulars, tiles, tools, book }) {
  const reading = book && h("a.truc-button", { href: book.href, title: book.note }, icon("book"), h("span.truc-label", {}, book.label));
  return h(
    "div.truc-company.truc-stack",
    {},
    h("h2", {}, title),
    h("div.truc-regulars", {}, regulars.map(regular)),
    h("div.truc-tiles.truc-flow", {}, tiles.map(button)),
    (tools.length > 0 || book) && h("div.truc-quiet.truc-flow", {}, tools.map(button), reading),
  );
}

/** @param {HomeScene} scene */
export function home(scene) {
  const [main, ...others] = scene.ways;
  return h(
    "div.truc-home.truc-page.truc-column",
    { "data-known": Boolean(scene.company) },
    notices(scene.notices),
    h(
      "div.truc-board.truc-hero",
      {},
      h("div.truc-emblem", {}, fan(scene.cards), scene.portrait && portrait(scene.portrait)),
      h(
        "div.truc-welcome",
        {},
        h("h1", {}, withWholeScore(scene.title)),
        scene.pitch && h("p", {}, scene.pitch),
        main && h("div.truc-ways.truc-stack", {}, button(main), h("div.truc-quiet.truc-flow", {}, others.map(button))),
        scene.learner && h("div.truc-who", {}, button(scene.learner)),
      ),
    ),
    scene.company && company(scene.company),
  );
}
