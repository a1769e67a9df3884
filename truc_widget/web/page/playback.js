// Plays a scene's frames in turn, and shows the player's own card or call before Python has answered.

import { stage, withOwnMove, withoutMotion } from "../table/staging.js";

/** @import {Frame, Scene} from "../scenes.js" */

export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

export class Playback {
  /**
   * @param {Scene["screen"]} screen
   * @param {() => void} draw
   */
  constructor(screen, draw) {
    this.source = screen;
    this.draw = draw;
    /** @type {import("../table/staging.js").Beat[]} */
    this.beats = framesOf(screen).slice(-1).map((frame) => ({ frame, pause: 0 }));
    this.beat = 0;
    /** @type {Frame | null} */
    this.guess = null;
    this.timer = 0;
    this.request = 0;
  }

  get playing() {
    return this.beat < this.beats.length - 1;
  }

  get resting() {
    return !this.playing && !this.guess;
  }

  /** @returns {Frame | undefined} */
  get frame() {
    return this.guess ?? this.beats[this.beat]?.frame;
  }

  /** The screen with the frames that are really shown. */
  get screen() {
    if (!("frames" in this.source)) return this.source;
    return { ...this.source, frames: this.beats.map(({ frame }) => this.guess ?? frame) };
  }

  /**
   * @param {Scene["screen"]} screen
   * @param {number} waited for Python. It comes off the pauses, so a bot's real thinking is no tell.
   * @param {boolean} atOnce
   */
  play(screen, waited, atOnce) {
    const shown = screen.kind === this.source.kind ? framesOf(this.source).at(-1) : undefined;
    this.putBack();
    this.source = screen;
    const beats = stage(framesOf(screen), shown);
    this.beats = CALM.matches ? withoutMotion(beats) : beats;
    if (atOnce) this.skip();
    else this.show(0, waited);
  }

  skip() {
    this.show(Math.max(this.beats.length - 1, 0), 0);
  }

  /** @type {(beat: number, waited: number) => void} */
  show(beat, waited) {
    this.beat = beat;
    clearTimeout(this.timer);
    if (this.playing) {
      const { pause } = this.beats[beat];
      this.timer = window.setTimeout(() => this.show(beat + 1, 0), Math.max(pause - waited, pause / 2));
    }
    this.draw();
  }

  /** @param {string} move */
  moveAtOnce(move) {
    this.guess = this.frame ? withOwnMove(this.frame, move) : null;
    // Just before the next paint, so that the intent leaves first.
    if (this.guess) this.request = requestAnimationFrame(this.draw);
  }

  putBack() {
    this.guess = null;
    cancelAnimationFrame(this.request);
  }

  stop() {
    this.putBack();
    clearTimeout(this.timer);
  }
}

/** @param {Scene["screen"]} screen */
function framesOf(screen) {
  return "frames" in screen ? screen.frames : [];
}
