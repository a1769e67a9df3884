// The far side of a table for four: a partner opposite, and an opponent on either hand.

import { h } from "../parts/dom.js";
import { card, portrait, speech } from "../parts/parts.js";
import { seenSigns } from "./signs.js";

/** @import {Chair, Frame, TrickPile} from "../scenes.js" */

/** @type {(seat: Chair, deal: number) => import("../parts/dom.js").Shape} */
export function chair(seat, deal) {
  return h(
    `div.truc-chair.truc-at-${seat.place}`,
    { role: "group", "aria-label": seat.spoken, "data-turn": seat.turn, "data-open": seat.open, "data-signs": seat.signs.length },
    h("span.truc-face", { key: seat.portrait }, portrait(seat.portrait)),
    h(
      "div.truc-who-is",
      {},
      h("span.truc-name", {}, seat.name),
      " ",
      seat.role && h("span.truc-role", {}, seat.role),
      seat.ma && h("span.truc-role", { key: "ma", "data-ma": true }, seat.ma),
    ),
    h("div.truc-backs", { key: deal }, seat.cards.map((face) => face && card(face))),
    seenSigns(seat.signs),
    speech(seat),
    seat.refused && h("span.truc-refused", {}, seat.refused),
  );
}

/** @type {(pile: TrickPile, spot: string) => import("../parts/dom.js").Shape} */
function trick(pile, spot) {
  const cards = pile.plays.map((play) => card(play, `truc-from-${play.place}${play.best ? " truc-best" : ""}`));
  return h(
    "div.truc-trick",
    { key: `${pile.name} ${spot}`, role: "group", "aria-label": pile.name, "data-spot": spot, "data-result": pile.result, "data-live": pile.live },
    h("div.truc-round-well", {}, cards),
    h("span.truc-verdict", { key: pile.verdict }, (spot === "middle" ? pile.verdict : pile.swept) || pile.name),
  );
}

/**
 * The latest trick lies in the middle, and those before it are swept into the corners.
 * @param {Frame} frame
 */
export function tricksOfFour({ tricks }) {
  const latest = Math.max(tricks.filter((pile) => pile.plays.length).length - 1, 0);
  return {
    middle: trick(tricks[latest], "middle"),
    swept: tricks.slice(0, latest).map((pile, place) => trick(pile, place ? "second" : "first")),
  };
}
