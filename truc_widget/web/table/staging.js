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

/** @type {(frame: Frame, text: string) => Frame} */
function withOwnShout(frame, text) {
  const [me, ...others] = frame.seats;
  const hushed = others.map((seat) => (seat.says?.shout ? { ...seat, says: null } : seat));
  return { ...frame, seats: [{ ...me, says: { text, shout: true } }, ...hushed] };
}

/**
 * The frame once the player's card has moved or their call is out, if that is on offer.
 * @type {(frame: Frame, value: string) => Frame | null}
 */
export function withOwnMove(frame, value) {
  const calls = [...frame.actions.filter(({ tone }) => tone === "call"), ...(frame.envit?.calls ?? [])];
  const call = calls.find((one) => one.value === value && !one.off);
  if (call) return withOwnShout(frame, call.label);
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

/**
 * With no motion only the last beat is shown, so the player's call is still a shout in it.
 * @type {(beats: Beat[]) => Beat[]}
 */
export function withoutMotion(beats) {
  const last = beats.at(-1);
  const said = last?.frame.seats[0].says?.text;
  const justShouted = beats.some(({ frame: { seats } }) => seats[0].says?.shout && seats[0].says.text === said);
  if (!last || !said || !justShouted || shoutIn(last.frame)) return beats.slice(-1);
  return [{ ...last, frame: withOwnShout(last.frame, said) }];
}
