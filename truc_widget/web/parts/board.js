// The marble: score, cards, tricks and calls at one moment of a hand.

import { h } from "./dom.js";
import { envit } from "./envit.js";
import { button, card, pip, portrait, speech } from "./parts.js";
import { chair, tricksOfFour } from "../four/seats.js";
import { signing } from "../four/signs.js";
import { shoutIn } from "../table/staging.js";

/** @import {Chair, Frame, Ranking, SideScore, TrickPile} from "../scenes.js" */

const MOST_BEANS = 12; // A longer game shows a bar, and its target as a number.

/** @type {(side: SideScore, whose: string, ours: boolean) => import("./dom.js").Shape} */
function score(side, whose, ours) {
  const beans = Array.from({ length: side.target > MOST_BEANS ? 0 : side.target }, (_, place) =>
    h("i", { class: place < side.points ? "truc-scored" : null }),
  );
  const bar = h("span.truc-progress-bar", { style: `--scored: ${(100 * side.points) / side.target}%` });
  return h(
    `div.truc-score.${whose}`,
    { role: "img", "aria-label": side.spoken, class: ours ? "truc-ours" : null },
    h("span.truc-name", {}, side.name),
    h("span.truc-points", { key: side.points }, side.points),
    h("span.truc-beans", {}, beans.length ? beans : [bar, h("small", {}, side.target)]),
  );
}

/** @param {Frame} frame */
export function scoreboard({ scores: [me, them], stake, swapped, seats }) {
  return h(
    "div.truc-scoreboard",
    { "data-four": seats.length > 2 },
    score(swapped ? them : me, "truc-mine", !swapped),
    h(
      "div.truc-stake",
      { "data-level": stake.level },
      h("strong", { key: stake.worth }, stake.worth),
      " ",
      h("span", {}, stake.raising),
    ),
    score(swapped ? me : them, "truc-theirs", swapped),
  );
}

/** @type {(side: Chair, who?: string | null) => import("./dom.js").Shape} */
function plate(side, who) {
  return h(
    "div.truc-plate",
    { "data-turn": side.turn },
    who && portrait(who),
    h(
      "div",
      {},
      h("span.truc-name", {}, side.name),
      " ",
      (side.ma || side.role) && h("span.truc-role", { "data-ma": Boolean(side.ma) }, side.ma || side.role),
      side.acting && h("span.truc-acting", {}, side.acting),
      side.refused && h("span.truc-refused", {}, side.refused),
    ),
  );
}

/** @param {TrickPile} played */
function trick(played) {
  return h(
    "div.truc-trick",
    {
      role: "group",
      "aria-label": played.name,
      "data-result": played.result,
      "data-live": played.live,
    },
    h(
      "div.truc-well",
      {},
      played.plays.map((play) => card(play, play.place === "near" ? "truc-mine" : "truc-theirs")),
    ),
    h("span.truc-verdict", { key: played.verdict }, played.verdict || played.name),
  );
}

/** @type {(order: Ranking, held: number[]) => import("./dom.js").Shape} */
export function ranking(order, held) {
  const ranks = order.ranks.map(({ strength, rank, suit, name }) =>
    h(
      "li",
      { "data-held": held.includes(strength) },
      h("b", {}, rank),
      name && [" ", suit ? pip(suit, name) : h("small", {}, name)],
      held.includes(strength) && h("span.truc-unseen", {}, ` ${order.held}`),
    ),
  );
  return h(
    "div.truc-ranking",
    {},
    h("span", { "aria-hidden": "true" }, order.strong),
    h("ol", { "aria-label": order.ranking }, ranks),
    h("span", { "aria-hidden": "true" }, order.weak),
  );
}

/** @type {(frame: Frame, order: Ranking | null, opponent?: string | null) => import("./dom.js").Shape} */
export function board(frame, order, opponent) {
  const { banner, reaction, uncover } = frame;
  const [me, them] = frame.seats;
  const shout = !frame.past && shoutIn(frame);
  const mood = reaction?.mood || null;
  const theirs = them.cards.map((face) => face && card(face));
  const hand = me.cards.map((face) => h("div.truc-place", {}, face && card(face)));
  const four = frame.seats.length > 2 && tricksOfFour(frame);
  return h(
    "div.truc-board",
    { "data-past": frame.past, "data-mood": mood, "data-cry": Boolean(shout), "data-four": Boolean(four), "data-swept": four ? four.swept.length : null, "data-envit": Boolean(frame.envit) },
    four
      ? [...frame.seats.slice(1).map((seat) => chair(seat, frame.id)), ...four.swept]
      : h(
          "div.truc-seat.truc-far",
          {},
          plate(them, opponent && mood ? `${opponent}-${mood}` : opponent),
          h("div.truc-hand", { key: frame.id }, theirs),
          speech(them),
          reaction?.talk && h("p.truc-talk", { key: reaction.talk, "aria-hidden": "true" }, reaction.talk),
        ),
    h(
      "div.truc-tricks",
      {},
      four ? four.middle : frame.tricks.map(trick),
      banner && h("p.truc-banner", { "data-won": banner.won }, banner.text),
      shout && h("div.truc-cry", { key: shout, "data-text": shout, style: `--letters: ${shout.length}`, "aria-hidden": "true" }),
      uncover && h("div.truc-cover", { tabindex: -1 }, button(uncover)),
    ),
    h(
      "div.truc-seat.truc-near",
      {},
      plate(me),
      h("div.truc-hand", { key: frame.id }, hand),
      !four && speech(me),
    ),
    (frame.signing || frame.envit) &&
      h("div.truc-extras", {}, frame.signing && signing(frame.signing), frame.envit && envit(frame.envit)),
    h("div.truc-actions", {}, frame.actions.map(button)),
    // Among four, the one free corner is shared by your words and the way to give up.
    h("div.truc-concede", {}, four && speech(me), frame.concede && button(frame.concede)),
    order && ranking(order, frame.held),
  );
}
