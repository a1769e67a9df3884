// What lies over the table when something is amiss.

import { h } from "../parts/dom.js";
import { button } from "../parts/parts.js";

/** @import {Rescue, Scene} from "../scenes.js" */

/**
 * What is amiss, the gravest first.
 * @param {Scene} scene
 * @param {{trouble: import("./link.js").Trouble, late: boolean, remark: string, link: import("./link.js").Link}} page
 */
export function amiss({ dashboard, problem, labels }, { trouble, late, remark, link }) {
  if (trouble === "down" && dashboard?.rescue) return rescue(dashboard.rescue);
  if (trouble === "gone") return notice(labels.gone, "");
  const silence = dashboard?.rescue?.slow ?? (link.heartbeat ? labels.lost : labels.waiting);
  const text = late || trouble ? silence : (labels[remark] ?? problem);
  return text && notice(text, remark);
}

/** @type {(text: string, remark: string) => import("../parts/dom.js").Shape} */
function notice(text, remark) {
  return h("p.truc-problem", { role: "alert", "data-remark": remark }, text);
}

/** @param {Rescue} way */
function rescue({ title, lines, link, buttons }) {
  return h(
    "div.truc-rescue",
    { role: "alert" },
    h("h2", {}, title),
    lines.map((line) => h("p", {}, line)),
    h(
      "div.truc-buttons.truc-flow",
      {},
      buttons.map(button),
      // In another tab, so that the progress file can still be had from this one.
      link && h("a.truc-button", { href: link.href, target: "_blank", rel: "noopener", "data-tone": "main" }, link.label),
    ),
  );
}
