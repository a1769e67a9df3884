// Quiet sounds, made from oscillators. They are off until asked for, and the browser remembers.

import { cardsDown, shoutIn } from "./staging.js";

/** @import {Frame, Panel} from "../scenes.js" */
/** @typedef {[hertz: number, start: number, seconds: number][]} Tune */

const KEY = "truc-sound";
const VOLUME = 0.07;
/** @type {Record<string, Tune>} */
const TUNES = {
  card: [[190, 0, 0.06], [1300, 0, 0.02]],
  shout: [[147, 0, 0.12], [220, 0.09, 0.35], [294, 0.09, 0.35]],
  scored: [[523, 0, 0.15], [659, 0.1, 0.3]],
  conceded: [[330, 0, 0.15], [262, 0.1, 0.3]],
  won: [[392, 0, 0.2], [523, 0.13, 0.2], [659, 0.26, 0.2], [784, 0.39, 0.6]],
  lost: [[392, 0, 0.25], [311, 0.2, 0.25], [262, 0.4, 0.6]],
};

/** @type {AudioContext | undefined} */
let audio;
let wanted = false;
try {
  wanted = localStorage.getItem(KEY) === "on";
} catch {
  // With storage blocked, the choice lasts as long as the page.
}

/** @type {(setting: string, storage: import("../page/storage.js").Storage) => void} */
export function chooseSound(setting, storage) {
  wanted = setting === "on";
  storage.write({ [KEY]: wanted ? setting : null });
  if (wanted) play(TUNES.scored);
}

/** Safari lets sound start only within a press. */
export function wakeSound() {
  if (!wanted) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** @type {(sheet: Panel) => Panel} */
export function withSoundChoice(sheet) {
  const sections = sheet.sections.map((section) => ({
    ...section,
    buttons: section.buttons?.map((one) => (one.do === "sound" ? { ...one, on: (one.value === "on") === wanted } : one)),
  }));
  return { ...sheet, sections };
}

/** @type {(before: Frame | undefined, frame: Frame | undefined) => void} */
export function soundChange(before, frame) {
  if (!wanted || !before || !frame || before.id !== frame.id || before.past || frame.past) return;
  const turned = before.swapped !== frame.swapped;
  if (cardsDown(frame).length > cardsDown(before).length) play(TUNES.card);
  if (frame.banner && !before.banner) play(frame.banner.won ? TUNES.won : TUNES.lost);
  else if (shoutIn(frame) && shoutIn(frame) !== shoutIn(before)) play(TUNES.shout);
  else if (!turned && frame.scores[0].points > before.scores[0].points) play(TUNES.scored);
  else if (!turned && frame.scores[1].points > before.scores[1].points) play(TUNES.conceded);
}

/** @param {Tune} tune */
function play(tune) {
  wakeSound();
  if (!audio) return;
  for (const [frequency, start, seconds] of tune) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
    note.connect(fade).connect(audio.destination);
    note.start(at);
    note.stop(at + seconds);
  }
}
