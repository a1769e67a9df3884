// The bars above a screen: the dashboard's tabs, and a lesson's heading.

import { h } from "./dom.js";
import { button, iconButton, stars, wiring } from "./parts.js";

/** @import {Button} from "./parts.js" */
/** @typedef {{label: string, home: Button, tabs: Button[], tools: Button[]}} Nav */
/**
 * @typedef {object} Head
 * @property {Button} back
 * @property {string} title
 * @property {(Button & {number: number, stars: number})[]} dots
 * @property {{count: number, label: string} | 0} stars
 * @property {Button[]} tools
 */

/** @param {Nav} bar */
export function nav({ label, home, tabs, tools }) {
  return h(
    "nav.truc-nav",
    { "aria-label": label },
    h(
      "button.truc-brand",
      { ...wiring(home), "aria-label": home.label },
      h("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, h("use", { href: "#truc-suit-o" })),
      h("span", {}, home.note),
    ),
    h("div.truc-tabs-row", {}, tabs.map(button)),
    tools.map(iconButton),
  );
}

/** @param {Head} bar */
export function head(bar) {
  const dots = bar.dots.map((dot) =>
    h(
      "button.truc-dot",
      { ...wiring(dot), "aria-label": dot.label, title: dot.label, "data-done": dot.stars > 0 },
      dot.number,
    ),
  );
  return h(
    "div.truc-head",
    {},
    iconButton(bar.back),
    h("h2", {}, bar.title),
    bar.stars !== 0 && stars(bar.stars.count, bar.stars.label),
    h("div.truc-dots", {}, dots),
    bar.tools.map(iconButton),
  );
}
