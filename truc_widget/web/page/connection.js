// The one place that waits for Python, tries again and says what is wrong, whatever the transport.
// It imports nothing, so that a page can start it before the table's own script has come.

/**
 * A table is alive while its trouble is none, or "waiting" or "slow" for a Python that is at work.
 * @typedef {"" | "waiting" | "slow" | "lost" | "down" | "ended" | "gone" | "picture" | "failed" | "full" | "tabs" | "too_large"} Trouble
 */

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(scene?: string) => void} heard a scene, or with none the answer to a ping
 * @property {(reason: Trouble) => void} closed
 */

/**
 * A transport only carries messages. It has no timer, and tries nothing twice.
 * @typedef {object} Transport
 * @property {(listener: Listener) => void} open
 * @property {(message: object) => void} send
 * @property {() => void} close
 * @property {() => Trouble} [fault] what a host that mends its own line knows of it
 * @property {(limit: RequestInit) => Promise<Trouble>} [probe] asks our own server why Python is silent
 * @property {boolean} [resumes] whether the session outlasts its socket
 */

const TICK_MS = 1000;
const PING_MS = 2000;
const LATE_MS = 4000;
const PATIENCE_MS = 9000;
const FIRST_PATIENCE_MS = 15_000;
const MOST_SILENT_SOCKETS = 3;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;
const LONGEST_RELOAD_PAUSE_MS = 30_000;
const UNTOUCHED_MS = 120_000;
const TOUCHES = ["pointerdown", "keydown", "visibilitychange"];

/** @param {number} ms */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** @type {(failures: number, longest: number) => Promise<unknown>} */
const backOff = (failures, longest) => sleep(Math.min(FIRST_PAUSE_MS * 2 ** failures, longest));

/** @returns {number} how many times in a row this tab has reloaded itself in vain */
const reloads = () => history.state?.reloads ?? 0;

/** @param {number} count */
const noteReloads = (count) => history.replaceState({ ...history.state, reloads: count }, "");

/** Tells of each new "scene" and each change of "trouble". */
export class Connection extends EventTarget {
  /** @param {Transport} transport */
  constructor(transport) {
    super();
    this.transport = transport;
    this.scene = "";
    /** @type {Trouble} */
    this.trouble = "";
    /** @type {object | null} The intent that no scene has followed yet. */
    this.unanswered = null;
    this.mending = false;
    this.failures = 0;
    this.silentSockets = 0;
    // These two count ticks and not the clock, since a sleeping tab has missed nothing.
    this.waitedMs = 0;
    this.silentMs = 0;
    this.touchedAt = Date.now();
    this.touch = () => {
      this.touchedAt = Date.now();
    };
    for (const kind of TOUCHES) window.addEventListener(kind, this.touch, true);
    this.timer = window.setInterval(() => this.tick(), TICK_MS);
    transport.open(this);
    this.report(transport.fault?.() ?? "");
  }

  get remote() {
    return Boolean(this.transport.probe);
  }

  get dead() {
    return !["", "waiting", "slow"].includes(this.trouble);
  }

  /** @param {object} intent */
  send(intent) {
    this.unanswered = intent;
    this.waitedMs = 0;
    this.transport.send(intent);
  }

  /** Python drops an intent that it has already played, so sending one again is safe. */
  opened() {
    if (this.unanswered) this.transport.send(this.unanswered);
  }

  /** @param {string} scene */
  heard(scene = this.scene) {
    const changed = scene !== this.scene;
    if (!changed && reloads()) noteReloads(0);
    if (changed) this.unanswered = null;
    this.scene = scene;
    this.silentMs = this.failures = this.silentSockets = 0;
    if (changed) this.dispatchEvent(new Event("scene"));
    this.report(this.lateness);
  }

  /** @returns {Trouble} */
  get lateness() {
    if (!this.unanswered || this.waitedMs <= LATE_MS) return "";
    return this.remote ? "slow" : "waiting";
  }

  /** @param {Trouble} trouble */
  report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.dispatchEvent(new Event("trouble"));
  }

  tick() {
    if (document.hidden || this.mending) return;
    this.waitedMs += TICK_MS;
    const fault = this.transport.fault?.();
    if (this.trouble === "lost" && fault === "") this.opened();
    if (!this.remote) return this.report(fault || this.lateness);
    this.report(this.trouble || this.lateness);
    this.takePulse();
  }

  async takePulse() {
    // A ping counts as activity, and would keep a shared server running for nobody.
    const untouched = Math.abs(Date.now() - this.touchedAt) > UNTOUCHED_MS;
    if (untouched && this.scene && !this.silentMs) return;
    this.silentMs += TICK_MS;
    const patience = (this.scene ? PATIENCE_MS : FIRST_PATIENCE_MS) * 2 ** (this.silentSockets + reloads());
    if (this.silentMs > patience) {
      this.silentSockets += 1;
      return this.closed(this.trouble);
    }
    if (!this.scene || this.silentMs % PING_MS) return;
    this.transport.send({ ping: true });
    if (this.silentMs <= LATE_MS) return;
    const found = await this.probe();
    if (this.silentMs <= LATE_MS || this.mending) return; // Python spoke meanwhile, or hung up.
    if (found === "ended") this.closed(found);
    else this.report(found);
  }

  /** @returns {Promise<Trouble>} */
  async probe() {
    const limit = new AbortController();
    setTimeout(() => limit.abort(), LATE_MS);
    // A hub answers for a server that has stopped, by sending us elsewhere.
    const found = this.transport.probe?.({ signal: limit.signal, cache: "no-store", redirect: "manual" });
    return (await found?.catch(() => undefined)) ?? "down";
  }

  /**
   * Wait until the server answers and someone is looking. Then go back to the same session if there
   * may be one, and else reload: a live game is with the referee, and any other in storage.
   * @param {Trouble} reason
   */
  async closed(reason) {
    if (this.mending) return;
    this.mending = true;
    this.transport.close();
    this.report(reason);
    if (!this.remote || reason === "too_large") return; // Asking again would change nothing.
    /** @type {Trouble} */
    let found = reason;
    do {
      await backOff(this.failures++, LONGEST_PAUSE_MS);
      if (!document.hidden) found = await this.probe();
      this.report(found === "down" || found === "ended" ? found : reason);
    } while (found === "down" || document.hidden);
    const queuing = reason === "full" || reason === "tabs";
    const mayResume = this.transport.resumes && this.trouble !== "ended" && this.silentSockets < MOST_SILENT_SOCKETS;
    if (!queuing && !mayResume) return this.reload();
    this.mending = false;
    this.silentMs = 0;
    this.transport.open(this);
  }

  async reload() {
    if (reloads()) await backOff(reloads(), LONGEST_RELOAD_PAUSE_MS);
    noteReloads(reloads() + 1);
    location.reload();
  }

  stop() {
    clearInterval(this.timer);
    for (const kind of TOUCHES) window.removeEventListener(kind, this.touch, true);
    this.transport.close();
  }
}
