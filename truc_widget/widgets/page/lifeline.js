// The dashboard's pulse. If Python stays silent while its server answers, only a reload helps,
// and the game comes back from the browser's storage.

const PULSE_MS = 2000;
const SILENT_MS = 3500;
const RELOAD_MS = 9000;

export class Lifeline {
  /**
   * @param {() => void} ping
   * @param {(lost: boolean) => void} report
   */
  constructor(ping, report) {
    this.ping = ping;
    this.report = report;
    this.unanswered = 0; // In pulses, not by the clock: a sleeping tab has missed nothing.
    this.timer = window.setInterval(() => this.pulse(), PULSE_MS);
  }

  heard() {
    if (this.unanswered * PULSE_MS > SILENT_MS) this.report(false);
    this.unanswered = 0;
  }

  async pulse() {
    const silence = this.unanswered++ * PULSE_MS;
    if (silence === 0) this.ping();
    if (silence > SILENT_MS) this.report(true);
    if (silence > RELOAD_MS && (await serverAnswers()) && this.unanswered) {
      this.stop();
      location.reload();
    }
  }

  stop() {
    clearInterval(this.timer);
  }
}

/** Asks for one of the page's own scripts, since asking for the page would start a kernel. */
async function serverAnswers() {
  const script = document.querySelector("script[src]")?.getAttribute("src");
  try {
    const options = { method: "HEAD", signal: AbortSignal.timeout(PULSE_MS) };
    return (await fetch(script ?? ".", { ...options, cache: "no-store" })).ok;
  } catch {
    return false;
  }
}
