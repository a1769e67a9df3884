// The strip above a guided notebook, with the button that starts it.

const HEIGHT = 52;
const MARGINS = 12;
const STYLE = `display: flex; align-items: center; gap: 12px; box-sizing: border-box; min-height: ${HEIGHT}px;
  padding: 6px 16px; color: var(--jp-ui-font-color0); background: var(--jp-layout-color2);
  font-size: var(--jp-ui-font-size1); line-height: 1.3`;
const LINK_STYLE = `padding: 0; border: 0; background: none; font: inherit; text-align: start;
  text-decoration: underline; color: var(--jp-content-link-color); cursor: pointer`;

export class Banner {
  /**
   * @param {any} Widget Lumino's.
   * @param {any} panel
   * @param {{start: string, asleep: string, language: string}} words
   * @param {() => void} start
   */
  constructor(Widget, panel, words, start) {
    this.asleep = words.asleep;
    this.header = panel.contentHeader;
    this.text = document.createElement("div");
    this.text.setAttribute("role", "status");
    this.sentence = document.createElement("div");
    this.text.append(this.sentence);
    this.button = document.createElement("button");
    this.button.className = "jp-Dialog-button jp-mod-styled jp-mod-accept";
    this.button.style.cssText = "flex: none; margin: 0; cursor: pointer";
    this.button.textContent = words.start;
    this.button.addEventListener("click", start);

    this.widget = new Widget();
    this.widget.addClass("truc-banner");
    this.widget.node.lang = words.language;
    this.widget.node.style.cssText = STYLE;
    this.header.addWidget(this.widget);
    this.offerStart(false);
    // On a phone the sentence takes several lines, and Lumino gives a strip only its least height.
    new ResizeObserver(() => {
      this.widget.node.style.minHeight = `${Math.max(HEIGHT, this.text.offsetHeight + MARGINS)}px`;
      this.header.fit();
    }).observe(this.text);
  }

  /** @param {boolean} offered */
  offerStart(offered) {
    if (offered) this.say(this.asleep, this.button);
    else this.say("");
  }

  /** A second line, under whatever the strip says. @param {string} sentence @param {string} label @param {() => void} act */
  addOffer(sentence, label, act) {
    const button = document.createElement("button");
    button.style.cssText = LINK_STYLE;
    button.textContent = label;
    button.addEventListener("click", act);
    this.text.append(`${sentence} `, button);
  }

  /** @param {string} sentence None hides the strip. @param {HTMLElement[]} buttons */
  say(sentence, ...buttons) {
    this.sentence.textContent = sentence;
    this.widget.node.replaceChildren(...(sentence ? [...buttons, this.text] : []));
    this.widget.setHidden(!sentence);
    this.header.fit();
  }
}
