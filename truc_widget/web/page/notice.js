// What lies over the table when something is amiss.

import { h } from "../parts/dom.js";
import { button } from "../parts/parts.js";

/** @import {Rescue} from "../scenes.js" */

const NOTICE = '[role="alert"]';
const NEEDS_NO_PYTHON = ["download", "print"];

/**
 * What is amiss, the gravest first.
 * @param {import("./session.js").Session} session
 * @param {string} remark the name of a label
 */
export function amiss(session, remark) {
  const { dashboard, problem, labels } = session.scene;
  const { trouble, dead } = session.connection;
  if (trouble === "down" && dashboard?.rescue) return rescue(dashboard.rescue);
  const text = labels[trouble || remark] ?? problem;
  const comfort = dead && session.gameIsSaved && ` ${labels.saved}`;
  return text && h("p.truc-problem", { role: "alert", "data-remark": trouble || remark }, text, comfort);
}

/**
 * The same part, with every control that needs Python turned off.
 * @template {import("../parts/dom.js").Part} P
 * @param {P} part
 * @returns {P}
 */
export function withoutMoves(part) {
  if (!part || typeof part !== "object") return part;
  const intent = part.attributes["data-do"];
  const off = intent && !NEEDS_NO_PYTHON.includes(String(intent));
  const attributes = off ? { ...part.attributes, "aria-disabled": "true" } : part.attributes;
  return { ...part, attributes, children: part.children.map(withoutMoves) };
}

/**
 * Tell the styles how much of the table's top is scrolled away. A sticky notice would not do,
 * since a notebook's output is a scrolling box of its own.
 * @param {HTMLElement} root
 * @returns {{measure: () => void, stop: () => void}}
 */
export function followScrolling(root) {
  const observer = new IntersectionObserver(([{ intersectionRect: seen, boundingClientRect: whole }]) => {
    observer.disconnect();
    const notice = /** @type {HTMLElement | null} */ (root.querySelector(NOTICE));
    if (notice && root.hasAttribute("data-alone")) keepInWindow(notice);
    else if (seen.height) notice?.style.setProperty("--scrolled", `${Math.min(seen.top - whole.top, whole.height - notice.offsetHeight)}px`);
  });
  const measure = () => root.querySelector(NOTICE) && observer.observe(root);
  window.addEventListener("scroll", measure, true);
  return { measure, stop: () => window.removeEventListener("scroll", measure, true) };
}

/**
 * Older browsers fix a notice to the table, since that is a container, and not to the window.
 * @param {HTMLElement} notice
 */
function keepInWindow(notice) {
  notice.style.translate = "";
  const { top, bottom } = notice.getBoundingClientRect();
  notice.style.translate = `0 ${Math.max(-top, Math.min(innerHeight - bottom, 0))}px`;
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
