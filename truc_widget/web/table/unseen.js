// No press may answer a question that has not been seen, so a new one takes no answer for a moment.

const LOOK_MS = 500; // Longer than a double tap, and shorter than anyone needs to read and decide.
/** @type {import("../scenes.js").Do[]} */
const ANSWERS = ["act", "answer", "keep_move", "think_again", "concession"];
// Somebody asks these: a caller, the tutor, or a partner who would give up.
const SPOKEN = '[data-action="accept"], [data-do="keep_move"], [data-do="concession"]';
const A_MOVE = "a move";

/** @typedef {"person" | "script" | "elsewhere"} Cause What brought a scene */

export class Unseen {
  /** @param {() => void} seen called once there has been time to look */
  constructor(seen) {
    this.seen = seen;
    /** @type {string[]} */
    this.questions = [];
    this.timer = 0;
  }

  get waiting() {
    return this.timer !== 0;
  }

  /** @param {HTMLElement} control */
  holds(control) {
    return this.waiting && isAnswer(control);
  }

  /**
   * Take note of a screen that has come to rest.
   * @param {HTMLElement} root
   * @param {string} call the one that is being shouted
   * @param {Cause} cause
   */
  notice(root, call, cause) {
    const before = this.questions;
    this.questions = questionsIn(root, call);
    const fresh = this.questions.filter((question) => !before.includes(question));
    // Whoever waits for another player expects their turn, but not a call. A script has no eyes.
    const surprises = { person: fresh, elsewhere: fresh.filter((one) => one !== A_MOVE), script: [] };
    if (!surprises[cause].length) return;
    this.stop();
    this.timer = window.setTimeout(() => {
      this.stop();
      this.seen();
    }, LOOK_MS);
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}

/** @param {HTMLElement} control */
function isAnswer(control) {
  return ANSWERS.some((intent) => intent === control.dataset.do);
}

/** @type {(root: HTMLElement, call: string) => string[]} */
function questionsIn(root, call) {
  const controls = /** @type {HTMLElement[]} */ ([...root.querySelectorAll('[data-do]:not([aria-disabled="true"])')]);
  return controls
    .filter((control) => isAnswer(control) && !control.closest("[inert]"))
    .map((control) => (control.matches(SPOKEN) ? `${call} ${control.textContent}` : A_MOVE));
}
