// The bars above a screen: the dashboard's tabs, and a lesson's heading.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { button, iconButton, notices, wiring } from "./parts.js";

/** @import {Head, Nav} from "../scenes.js" */

/** @param {Nav} bar */
export function nav({ label, home, tabs, tools, notices: warnings }) {
  const bar = h(
    "nav.truc-nav.truc-tabs.truc-row",
    { "aria-label": label },
    h(
      "button.truc-brand.truc-row",
      { ...wiring(home), "aria-label": home.label },
      h("svg.truc-pip", { viewBox: "0 0 100 100", "aria-hidden": "true" }, h("use", { href: "#truc-suit-o" })),
      h("span", {}, home.note),
    ),
    h("div.truc-tabs-row", {}, tabs.map(button)),
    tools.map(iconButton),
  );
  return [bar, ...notices(warnings)];
}

/** @type {(count: number, label: string) => import("./dom.js").Shape} */
function stars(count, label) {
  const three = [1, 2, 3].map((star) => h("i", { "data-stars": star <= count ? 3 : 0 }));
  return h("span.truc-stars.truc-pips", { role: "img", "aria-label": label }, three);
}

/** @param {Head} bar */
function earner({ learner, handover }) {
  const name = [icon("person"), h("span.truc-clipped", {}, learner)];
  if (!handover) return h("p.truc-earner.truc-row.truc-fine", {}, name);
  const attributes = { ...wiring(handover), "aria-label": `${learner}. ${handover.label}`, title: handover.label };
  return h("button.truc-earner.truc-row.truc-fine", attributes, name);
}

/** @param {Head} bar */
export function head(bar) {
  const dots = bar.dots.map((dot) =>
    h(
      "button.truc-dot.truc-soft",
      { ...wiring(dot), "aria-label": dot.label, title: dot.label, "data-done": dot.stars > 0, "data-skipped": dot.skipped },
      dot.number,
    ),
  );
  const heading = h(
    "div.truc-head.truc-row",
    {},
    iconButton(bar.back),
    h(
      "div.truc-heading",
      {},
      h("h2.truc-clipped", {}, bar.title),
      bar.learner && earner(bar),
    ),
    bar.stars && stars(bar.stars.count, bar.stars.label),
    h("div.truc-dots", {}, dots),
    bar.tools.map(iconButton),
  );
  return [heading, ...notices(bar.notices)];
}
