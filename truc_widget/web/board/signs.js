// Signals: the row of faces that make them, and the small faces that recall those that were seen.

import { h } from "../parts/dom.js";
import { button, pip, portrait, wiring } from "../parts/parts.js";

/** @import {Button, SeenSign, ShortMeaning, SignButton, Signing} from "../scenes.js" */

/** @param {ShortMeaning | null} meant */
function claim(meant) {
  if (!meant) return null;
  return h("span.truc-claim.truc-small.truc-row", { "aria-hidden": "true" }, meant.number || "–", meant.suit && pip(meant.suit, ""));
}

/** @param {SeenSign[]} signs */
export function seenSigns(signs) {
  const seen = signs.map(({ sign, label, claim: meant }, place) =>
    h(
      "span.truc-seen.truc-row",
      { key: place, role: "img", "aria-label": label, title: label, "data-told": Boolean(meant) },
      portrait(`person-${sign}`),
      claim(meant),
    ),
  );
  return h("div.truc-seen-signs", {}, seen);
}

/** @param {SignButton} control */
function gesture(control) {
  const { label, made } = control;
  return h(
    "button.truc-button.truc-gesture",
    { ...wiring(control), "aria-label": label, title: label, "data-true": control.true, "data-made": made > 1 ? `×${made}` : made > 0 && "✓" },
    portrait(`person-${control.value}`),
    h("span.truc-gesture-name.truc-small", {}, control.name),
    claim(control.claim),
  );
}

/**
 * Its label may be hidden for want of room.
 * @param {Button} control
 */
function talk(control) {
  const shape = button(control);
  return { ...shape, attributes: { ...shape.attributes, "aria-label": control.label } };
}

/** @param {Signing} row */
export function signing({ title, gestures, others }) {
  return h(
    "div.truc-signing.truc-row",
    { role: "group", "aria-label": title, "data-many": gestures.length > 4 },
    h("span.truc-signing-title.truc-soft", { "aria-hidden": "true" }, title),
    gestures.map(gesture),
    others.map(talk),
  );
}
