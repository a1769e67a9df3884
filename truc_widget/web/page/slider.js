// A slider moves faster than Python answers, so only its latest place is sent.

/** @import {Do} from "../scenes.js" */

export class Sliding {
  /**
   * @param {HTMLElement} root
   * @param {() => boolean} isFree whether Python can take an intent
   * @param {(intent: Do, value: string) => void} send
   */
  constructor(root, isFree, send) {
    /** @type {HTMLInputElement | null} The one that has moved since Python was last told. */
    this.moved = null;
    this.root = root;
    this.isFree = isFree;
    this.send = send;
    root.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.dataset.slide)) return;
      this.moved = target;
      this.catchUp();
    });
  }

  /** Tell Python of the latest move or, if there is none, put each slider where the scene has it. */
  catchUp() {
    if (!this.isFree()) return;
    const { moved } = this;
    this.moved = null;
    if (moved?.isConnected) return this.send(/** @type {Do} */ (moved.dataset.slide), moved.value);
    for (const slider of this.root.querySelectorAll("input")) {
      if (slider.dataset.slide && slider.value !== slider.defaultValue) slider.value = slider.defaultValue;
    }
  }
}
