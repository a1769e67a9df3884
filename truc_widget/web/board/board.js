// The marble at one moment of a hand: a ring of seats, the tricks between them, and the answers.

import { h } from "../parts/dom.js";
import { button, card, pip } from "../parts/parts.js";
import { shoutIn } from "../table/staging.js";
import { envit } from "./envit.js";
import { seat, speech } from "./seats.js";
import { signing } from "./signs.js";

/** @import {Frame, Ranking, TrickPile} from "../scenes.js" */
/** @import {Shape} from "../parts/dom.js" */

/** @type {(pile: TrickPile, swept: boolean) => Shape} */
function trick(pile, swept) {
  const cards = pile.plays.map((play) => card(play, `truc-from-${play.place}${play.best ? " truc-best" : ""}`));
  return h(
    "div.truc-trick.truc-stack",
    { key: pile.name, class: swept ? "truc-swept" : null, role: "group", "aria-label": pile.name, "data-result": pile.result, "data-live": pile.live },
    h("div.truc-well", {}, cards),
    h("span.truc-verdict.truc-small.truc-soft", { key: pile.verdict }, (swept ? pile.swept : pile.verdict) || pile.name),
  );
}

/** @type {(order: Ranking, held: number[]) => Shape} */
export function ranking(order, held) {
  const ranks = order.ranks.map(({ strength, index, suit, name }) =>
    h(
      "li.truc-centred",
      { "data-held": held.includes(strength) },
      h("b", {}, index),
      name && [" ", suit ? pip(suit, name) : h("small", {}, name)],
      held.includes(strength) && h("span.truc-unseen", {}, ` ${order.held}`),
    ),
  );
  return h(
    "div.truc-ranking.truc-row.truc-soft",
    {},
    h("span", { "aria-hidden": "true" }, order.strong),
    h("ol", { "aria-label": order.ranking }, ranks),
    h("span", { "aria-hidden": "true" }, order.weak),
  );
}

/** @type {(frame: Frame, order: Ranking | null, opponent?: string | null) => Shape} */
export function board(frame, order, opponent) {
  const { banner, tricks, uncover } = frame;
  const [me, ...others] = frame.seats;
  const four = others.length > 1;
  const shout = !frame.past && shoutIn(frame);
  // Among four, the middle has room only for the latest trick.
  const latest = Math.max(tricks.filter((pile) => pile.plays.length).length - 1, 0);
  const [swept, middle] = four ? [tricks.slice(0, latest), [tricks[latest]]] : [[], tricks];
  return h(
    "div.truc-board",
    { "data-past": frame.past, "data-over": Boolean(banner), "data-cry": Boolean(shout), "data-four": four, "data-swept": swept.length, "data-envit": Boolean(frame.envit) },
    others.map((other) => seat(other, frame, opponent)),
    swept.map((pile) => trick(pile, true)),
    h(
      "div.truc-tricks",
      {},
      middle.map((pile) => trick(pile, false)),
      banner && h("p.truc-banner", { "data-won": banner.won }, banner.text),
      shout && h("div.truc-cry.truc-centred", { key: shout, "data-text": shout, style: `--letters: ${shout.length}`, "aria-hidden": "true" }),
      uncover && h("div.truc-cover", { tabindex: -1 }, button(uncover)),
    ),
    seat(me, frame),
    (frame.signing || frame.envit) &&
      h("div.truc-extras", {}, frame.signing && signing(frame.signing), frame.envit && envit(frame.envit)),
    h("div.truc-actions.truc-row", {}, frame.actions.map(button)),
    // Among four, the one free corner is shared by your words and the way to give up.
    h("div.truc-concede", {}, four && speech(me), frame.concede && button(frame.concede)),
    order && ranking(order, frame.held),
  );
}

/**
 * How many rows the words beside a board leave room for, on a phone held sideways.
 * @param {Frame} frame
 */
export function extraRows({ signing, envit }) {
  return [signing, envit].filter(Boolean).length || null;
}
