// How far the static site's Python has come: a bar along the window's top, and words when they are wanted.

export class Waiting {
  constructor() {
    this.holder = /** @type {HTMLElement} */ (document.getElementById("truc-waiting"));
    /** @type {Record<string, string>} */
    this.texts = Reflect.get(window, "trucTexts");
    this.percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
    this.holder.hidden = false;
    document.body.toggleAttribute("data-python-loading", true);
    this.advance(0);
  }

  /** @param {number} share of the download. How long Python then takes to start is not known. */
  advance(share) {
    const arrived = share >= 1;
    this.holder.style.setProperty("--arrived", String(share));
    this.holder.toggleAttribute("data-arrived", arrived);
    this.write("stage", arrived ? this.texts.starting : this.texts.loading_game);
    this.write("percent", arrived ? "" : this.percent.format(share));
  }

  /** @param {"nothing" | "progress" | "kept"} told */
  explain(told) {
    this.holder.dataset.told = told;
    this.write("kept", told === "kept" ? this.texts.kept : "");
  }

  /** @type {(part: string, text: string) => void} The same words again would be read out again. */
  write(part, text) {
    const place = this.holder.querySelector(`[data-part="${part}"]`);
    if (place && place.textContent !== text) place.textContent = text;
  }

  end() {
    this.holder.remove();
    document.body.removeAttribute("data-python-loading");
  }
}
