// The sprite's symbols as images. A <use> of one would copy and style hundreds of nodes each time
// that a card moves, while the browser lays out an image once.

/** @type {Map<string, HTMLImageElement>} Held, so that each stays loaded and shows at once. */
const images = new Map();

/**
 * The address of a symbol's image.
 * @param {string} id
 */
export function pictureOf(id) {
  let image = images.get(id);
  if (!image) {
    image = new Image();
    const symbol = document.getElementById(id);
    if (symbol) image.src = URL.createObjectURL(new Blob([alone(symbol)], { type: "image/svg+xml" }));
    images.set(id, image);
  }
  return image.src;
}

/** Load the whole deck, a card at a time, so that the page stays responsive. */
export async function preloadCards() {
  for (const { id } of document.querySelectorAll('symbol[id^="truc-card-"]')) {
    pictureOf(id);
    await images.get(id)?.decode().catch(() => {});
  }
}

/**
 * A symbol as an SVG document, with the parts that it uses.
 * @param {Element} symbol
 */
function alone(symbol) {
  const parts = new Set([symbol]);
  for (const part of parts) {
    for (const use of part.querySelectorAll("use")) {
      const used = document.getElementById(use.href.baseVal.slice(1));
      if (used) parts.add(used);
    }
  }
  const definitions = [...parts].map((part) => new XMLSerializer().serializeToString(part));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${symbol.getAttribute("viewBox")}">
    <defs>${definitions.join("")}</defs><use href="#${symbol.id}"/></svg>`;
}
