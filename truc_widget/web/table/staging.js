// The order and pace in which a scene's frames are shown. It knows no rule: it only compares frames.

/** @import {Chair, Frame, PlayedFace} from "../scenes.js" */
/** @typedef {{frame: Frame, pause: number}} Beat `pause` is how long it stays, in milliseconds */

const BEAT_MS = 650;
const LANDING_MS = 380;
const HESITATION_MS = 1200;
const MORE_PER_RAISE_MS = 300;

/** @param {Frame} frame */
export function cardsDown(frame) {
  return frame.tricks.flatMap((trick) => trick.plays);
}

/** @param {Frame} frame */
export function shoutIn({ seats }) {
  return seats.find(({ says }) => says?.shout)?.says?.text;
}

/**
 * A frame with one more card on the table, and nothing yet made of it.
 * @type {(frame: Frame, play: PlayedFace) => Frame}
 */
function withCard(frame, play) {
  /** @param {Chair} seat */
  const left = ({ place, cards }) => (place === "near" ? cards.map((face) => (face?.card === play.card ? null : face)) : cards.slice(1));
  return {
    ...frame,
    seats: frame.seats.map((seat) => (seat.place === play.place ? { ...seat, cards: left(seat) } : seat)),
    tricks: frame.tricks.map((trick) => (trick.live ? { ...trick, plays: [...trick.plays, play] } : trick)),
  };
}

/**
 * The frame once the player's card has moved, if that card is on offer.
 * @type {(frame: Frame, value: string) => Frame | null}
 */
export function withOwnCard(frame, value) {
  const face = frame.seats[0].cards.find((held) => held?.value === value && !held.off);
  if (!face || !frame.tricks.some((trick) => trick.live)) return null;
  return withCard(frame, { card: face.card, label: face.label, place: "near", best: false });
}

/**
 * The moment between two frames when a card that settles a trick is still in the air.
 * @type {(before: Frame | undefined, frame: Frame) => Frame | null}
 */
function landing(before, frame) {
  if (!before || before.id !== frame.id || before.past || frame.past) return null;
  const play = frame.tricks.find((trick, place) => trick.result && before.tricks[place].live)?.plays.at(-1);
  if (frame.seats.length > 2 && before.seats[0].name !== frame.seats[0].name) return null; // The table has turned.
  if (!play || cardsDown(frame).length !== cardsDown(before).length + 1) return null;
  if (before.swapped === frame.swapped) return withCard(before, play);
  return withCard(before, { ...play, place: play.place === "near" ? "far" : "near" });
}

/**
 * The wait for an answer to a call goes by the stake alone, never by the answer, so it is no tell.
 * @param {Frame} frame
 */
function pauseOn({ seats, stake }) {
  // Between two, the opponent's call is the player's own to answer, and nothing waits.
  const shouted = (seats.length > 2 ? seats : seats.slice(0, 1)).some(({ says }) => says?.shout);
  return shouted ? HESITATION_MS + MORE_PER_RAISE_MS * Math.min(stake.level, 3) : BEAT_MS;
}

/** @type {(frames: Frame[], shown: Frame | undefined) => Beat[]} */
export function stage(frames, shown) {
  return frames.flatMap((frame, place) => {
    const early = landing(place ? frames[place - 1] : shown, frame);
    const beat = { frame, pause: pauseOn(frame) };
    return early ? [{ frame: early, pause: LANDING_MS }, beat] : [beat];
  });
}
