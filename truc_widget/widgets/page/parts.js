// The pieces that every screen is made of.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { picture } from "./pictures.js";

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} do the intent that it sends
 * @property {string} value
 * @property {string} [action] set if it carries the game forward
 * @property {string} [note]
 * @property {string} [tone]
 * @property {string} [icon]
 * @property {string | null} [portrait]
 * @property {string} [key] its shortcut
 * @property {boolean} [off]
 * @property {boolean} [on]
 */
/** @typedef {{card: string, label: string} & Partial<Button>} Face */
/** @typedef {{title: string, text?: string, cards?: Face[], buttons?: Button[]}} Section */
/** @typedef {{title: string, sections: Section[], close: Button}} Panel */
/** @typedef {{tone: string, title: string, lines: string[], buttons?: Button[]}} Advice */

/**
 * The attributes by which the page turns a press into an intent.
 * @param {Partial<Button>} control
 */
export function wiring(control) {
  return {
    type: "button",
    key: `${control.do} ${control.value}`,
    "data-do": control.do,
    "data-value": control.value,
    "data-action": control.action,
    "data-tone": control.tone || null,
    "aria-keyshortcuts": control.key,
    "aria-disabled": control.off ? "true" : null,
    "aria-pressed": control.on === undefined ? null : String(control.on),
  };
}

/** @param {Button} control */
export function button(control) {
  return h(
    "button.truc-button",
    { ...wiring(control), "data-noted": Boolean(control.note) },
    control.icon && icon(control.icon),
    control.portrait && portrait(control.portrait),
    h("span.truc-label", {}, control.label),
    control.note && [" ", h("span.truc-note", {}, control.note)],
  );
}

/** @param {Button} control */
export function iconButton(control) {
  const named = { ...wiring(control), "aria-label": control.label, title: control.label };
  return h("button.truc-button.truc-round", named, icon(control.icon ?? ""));
}

/** @param {Button[] | undefined} controls */
export function buttons(controls) {
  return controls?.length ? h("div.truc-buttons", {}, controls.map(button)) : null;
}

/** @param {string} name */
export function portrait(name) {
  return h(
    "svg.truc-portrait",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    h("use", { href: `#truc-portrait-${name}` }),
  );
}

/**
 * A card: a real button if it can be pressed, and else a named picture.
 * @param {Face} face
 * @param {string} [classes]
 */
export function card(face, classes) {
  if (!face.do) {
    const named = { key: face.card, role: "img", "aria-label": face.label, class: classes };
    return h("span.truc-card", named, picture(face.card));
  }
  const label = [face.label, face.note].filter(Boolean).join(", ");
  return h(
    "button.truc-card",
    { ...wiring(face), "aria-label": label, title: face.label, class: classes },
    picture(face.card),
    face.note && h("span.truc-tag", {}, face.note),
  );
}

/** @param {Advice} said */
export function advice(said) {
  return h(
    "div.truc-advice",
    { key: said.title + said.lines[0], "data-tone": said.tone, "data-speak": "true" },
    h("p.truc-advice-title", {}, said.title),
    said.lines.map((line) => h("p", {}, line)),
    buttons(said.buttons),
  );
}

/** @param {Section} part */
export function section(part) {
  return h(
    "div.truc-section",
    { "data-wide": Boolean(part.cards || part.buttons?.some(({ note }) => note)) },
    h("h3", {}, part.title),
    part.cards && h("div.truc-cards", {}, part.cards.map((face) => card(face))),
    part.text && h("p", {}, part.text),
    buttons(part.buttons),
  );
}

/** @param {Panel} sheet */
export function panel(sheet) {
  return h(
    "div.truc-panel",
    { role: "dialog", "aria-label": sheet.title },
    h("div.truc-panel-head", {}, h("h2", {}, sheet.title), iconButton(sheet.close)),
    h("div.truc-panel-body", { tabindex: 0 }, sheet.sections.map(section)),
  );
}
