// The pieces that every screen is made of.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { picture } from "./pictures.js";

/** @import {Message, Button, Face, Field, Figures, Notice, Panel, Section} from "../scenes.js" */
/** @import {Shape} from "./dom.js" */

const FAN_DEGREES = 16;

/**
 * The attributes by which the page turns a press into an intent.
 * @param {Partial<Button>} control
 */
export function wiring(control) {
  return {
    type: "button",
    key: `${control.do} ${control.file ?? control.value}`,
    "data-do": control.do,
    "data-value": control.value,
    "data-action": control.action,
    "data-field": control.field,
    "data-file": control.file,
    "data-upload": control.upload,
    "data-several": control.many,
    "data-tone": control.tone || null,
    "data-hinted": control.hinted,
    "aria-keyshortcuts": control.key,
    "aria-disabled": control.off ? "true" : null,
    "aria-pressed": control.on === undefined ? null : String(control.on),
  };
}

/**
 * A line may break after a dash, which would cut a score in two.
 * @param {string} text
 */
export function withWholeScore(text) {
  return text.split(/(\d+–\d+)/).map((part, place) => (place % 2 ? h("span.truc-score-line", {}, part) : part));
}

/** @param {Button} control */
export function button(control) {
  return h(
    "button.truc-button",
    { ...wiring(control), "data-noted": Boolean(control.note), "data-faced": Boolean(control.portrait) },
    control.icon && icon(control.icon),
    control.portrait && portrait(control.portrait),
    control.fan && fan(control.fan),
    h("span.truc-label", {}, withWholeScore(control.label)),
    control.note && [" ", h("span.truc-note", {}, withWholeScore(control.note))],
  );
}

/** @param {import("../scenes.js").NotedAnchor} link */
export function bookLink({ href, label, note }) {
  const words = [h("span.truc-label", {}, label), " ", h("span.truc-note", {}, note)];
  return h("a.truc-button", { href, "data-noted": true }, icon("book"), words);
}

/**
 * Once the answer is in, it is no longer a button, and the focus passes to the way on.
 * @param {Button} choice
 */
export function settled(choice) {
  return h("span.truc-button.truc-settled", { "data-tone": choice.tone || null, "data-faced": Boolean(choice.portrait) }, button(choice).children);
}

/** @param {Button} control */
export function iconButton(control) {
  const named = { ...wiring(control), "aria-label": control.label, title: control.label };
  return h("button.truc-button.truc-round", named, icon(control.icon ?? ""));
}

/**
 * A share sheet takes the place of Copy as the main way, where the device has one.
 * @param {Button[]} controls
 */
function onThisDevice(controls) {
  const canSend = "share" in navigator && controls.some((control) => control.do === "send");
  if (!canSend) return controls.filter((control) => control.do !== "send");
  return controls.map((control) => (control.do === "copy" ? { ...control, tone: "" } : control));
}

/** @param {Button[] | undefined} controls */
export function buttons(controls) {
  return controls?.length ? h("div.truc-buttons.truc-flow", {}, onThisDevice(controls).map(button)) : null;
}

/**
 * @param {string} name
 * @param {string[]} [ready] portraits that wait outside the frame, since building one is slow
 */
export function portrait(name, ready = []) {
  const faces = [...new Set([...ready, name])].map((face) =>
    h("use", { key: face, href: `#truc-portrait-${face}`, transform: face !== name && "translate(200)" }),
  );
  return h("svg.truc-portrait", { viewBox: "0 0 100 100", "aria-hidden": "true" }, faces);
}

/** @type {(suit: string, name: string) => Shape} */
export function pip(suit, name) {
  const named = { viewBox: "0 0 100 100", role: "img", "aria-label": name };
  return h("svg.truc-pip", named, h("use", { href: `#truc-suit-${suit}` }));
}

/**
 * A card: a real button if it can be pressed, and else a named picture.
 * @param {Face} face
 * @param {string} [classes]
 */
export function card(face, classes) {
  const label = [face.label, face.note].filter(Boolean).join(", ");
  const look = face.do ? { ...wiring(face), title: face.label } : { key: face.card, role: "img", "data-tone": face.tone };
  return h(
    face.do ? "button.truc-card" : "span.truc-card",
    { ...look, "aria-label": label, class: classes },
    picture(face.card),
    face.note && h("span.truc-tag", {}, face.note),
  );
}

/** @param {string[]} cards only to look at */
export function fan(cards) {
  const turn = (/** @type {number} */ place) => `rotate: ${FAN_DEGREES * (place - (cards.length - 1) / 2)}deg`;
  const turned = cards.map((name, place) => h("span.truc-card", { style: turn(place) }, picture(name)));
  return h("span.truc-fan", { style: `--count: ${cards.length}` }, turned);
}

/**
 * @param {string[]} heads
 * @param {Shape[]} rows
 * @param {string} classes
 */
export function grid(heads, rows, classes) {
  const titles = heads.map((title) => h("th", { scope: "col" }, h("span", {}, title)));
  return h("table", { class: classes, "data-many": heads.length > 6 }, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, rows));
}

/** @param {Figures} table */
export function figures({ heads, rows }, classes = "truc-figures truc-ruled") {
  const body = rows.map(([name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), cells.map((cell) => h("td", {}, withWholeScore(cell)))),
  );
  return grid(heads, body, classes);
}

/** @param {Notice[]} list */
export function notices(list) {
  return list.map((notice) =>
    h("div.truc-notice.truc-row", { "data-speak": "true", "data-pressing": notice.pressing }, h("p", {}, notice.text), buttons(notice.buttons)),
  );
}

/**
 * A field with `text` is there to be copied from.
 * @param {Field} box
 */
export function field({ name, label, rows, text, start }) {
  const attributes = {
    key: text ?? `${name} ${start}`,
    "data-name": name,
    readonly: text !== undefined,
    spellcheck: "false",
  };
  const box = rows ? h("textarea", { ...attributes, rows }, text ?? start) : h("input", { ...attributes, value: start });
  return h("label.truc-field.truc-stack.truc-soft", {}, h("span", {}, label), box);
}

/** @param {NonNullable<Section["code"]>} code */
export function qr({ size, path, label }) {
  const named = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  return h("svg.truc-qr", named, h("path", { d: path }));
}

/** @param {Message} said */
export function advice(said, classes = "") {
  return h(
    "div.truc-advice.truc-callout",
    { key: said.title + said.lines[0], class: classes, "data-tone": said.tone, "data-speak": "true" },
    h("p.truc-advice-title.truc-title", {}, said.title),
    said.lines.map((line) => h("p", {}, withWholeScore(line))),
    said.figures && figures(said.figures),
    buttons(said.buttons),
  );
}

/** @param {import("../scenes.js").Captioned} face */
function captioned({ portrait: name, label, note }) {
  return h("li.truc-row", {}, portrait(name), h("p", {}, h("strong", {}, label), " ", note));
}

/** @param {Section} part */
export function section(part) {
  return h(
    "div.truc-section.truc-stack",
    { "data-tall": Boolean(part.code || part.field?.rows), "data-wide": Boolean(part.cards || part.faces || part.figures || part.buttons?.some(({ note }) => note)) },
    part.title && h("h3", {}, part.title),
    part.cards && h("div.truc-flow", {}, part.cards.map((face) => card(face))),
    part.text && h("p", {}, part.text),
    part.faces && h("ul.truc-captioned", {}, part.faces.map(captioned)),
    part.figures && h("div.truc-wide", { tabindex: 0 }, figures(part.figures)),
    part.field && field(part.field),
    part.code && qr(part.code),
    buttons(part.buttons),
  );
}

/**
 * @param {Panel} sheet
 * @param {Notice[]} pressing
 */
export function panel(sheet, pressing) {
  return h(
    "div.truc-panel.truc-column",
    { key: `panel ${sheet.look}`, role: "dialog", "aria-label": sheet.title, "data-look": sheet.look },
    h("div.truc-panel-head.truc-bar.truc-titled.truc-row", {}, h("h2", {}, sheet.title), iconButton(sheet.close)),
    notices(pressing),
    h("div.truc-panel-body.truc-columns.truc-scroller", { tabindex: 0 }, sheet.sections.map(section)),
  );
}
