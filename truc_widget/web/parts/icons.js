import { h } from "./dom.js";

/** @type {Record<string, string>} */
const STROKES = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M8 5L3.5 9.5 8 14M4 9.5h10.5a5 5 0 010 10H10",
  book: "M12 7c-2-2-5-2.3-8.5-2v13c3.5-.3 6.5 0 8.5 2 2-2 5-2.3 8.5-2V5C17 4.7 14 5 12 7v13",
  card: "M5.5 3.5h13v17h-13zM9 8h6M9 12h6M9 16h3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  bulb: "M9.5 21h5M9 17h6c0-3 3.2-4 3.2-7.8a6.2 6.2 0 00-12.4 0C5.8 13 9 14 9 17z",
  chart: "M4 4v16h16M7.5 15l4-5 3 3 5-7",
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  save: "M12 4v11M8 11l4 4 4-4M5 20h14",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c.5-4 3.5-5.5 7.5-5.5s7 1.5 7.5 5.5",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  speech: "M4 5h16v11H10l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7",
};

/** @param {string} name */
export function icon(name) {
  return h(
    "svg.truc-icon",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: STROKES[name] }),
  );
}
