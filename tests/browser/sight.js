(() => {
  // What a person can see of a table, measured in the page. Each finder lists its faults.
  const CONTROLS = "button, a, input, textarea";
  // All that the next move needs, whichever of it is on the screen.
  const NEEDED = `.truc-score, .truc-stake > *, .truc-board .truc-card, .truc-board button, .truc-tag,
    .truc-verdict, .truc-banner, .truc-prompt p, .truc-advice > *, .truc-task p, .truc-ranking li,
    .truc-side .truc-tools button, .truc-chart, .truc-remark:first-child`;
  const PLAYED = ".truc-play, .truc-level";
  const BARS = ".truc-nav button, .truc-head h2, .truc-x-bar button";
  const OPENED = '.truc-panel h2, .truc-panel [data-do="copy"], .truc-beyond .truc-part h3, [role="alert"], .truc-rescue .truc-button';
  const BOXED = ".truc-tag, .truc-verdict, .truc-banner, .truc-bubble, .truc-seen, .truc-ranking li";
  const OPEN_CARDS = ".truc-trick .truc-card, .truc-near .truc-card, [data-open] .truc-card";
  const COLUMNS = `.truc-screen > * > *, .truc-section, .truc-finding, .truc-advice, .truc-button,
    .truc-tile, th, td`;
  // By design, marks crowd on a chart, and the banner lies on the cards that were never played.
  const COVERED = ".truc-stops *, [data-over] .truc-near .truc-card";

  // Plain numbers, since each is read many times and a DOMRect's are slow to read.
  const plain = ({ left, right, top, bottom }) => ({ left, right, top, bottom });
  const box = (part) => plain(part.getBoundingClientRect());
  const name = (part) => `${part.getAttribute("class") ?? part.tagName} "${part.textContent.slice(0, 30)}"`;
  const across = (a, b) => a.left > b.left - 1.5 && a.right < b.right + 1.5;
  const down = (a, b) => a.top > b.top - 1.5 && a.bottom < b.bottom + 1.5;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;

  const range = new Range(); // One for all, since the page keeps every range up to date.

  /** A line of text without the font's spare room above and below its letters. */
  function lines(text) {
    range.selectNode(text);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 5, bottom: bottom - height / 5 }));
  }

  function survey(table) {
    const visible = (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest(".truc-unseen, [inert]");
    const all = [...table.querySelectorAll("*")].filter(visible);
    const shown = (selector) => [...table.querySelectorAll(selector)].filter((part) => styles.has(part));
    const styles = new Map(all.map((part) => [part, getComputedStyle(part)]));
    const holders = new Map();
    /** The boxes that clip a part, from the inside out. */
    const clips = (part) => {
      if (!styles.has(part)) return [];
      if (!holders.has(part)) {
        const { overflowY, contain, position } = styles.get(part);
        const own = overflowY !== "visible" || contain === "strict" ? [{ part, at: box(part), scrolls: overflowY === "auto" }] : [];
        holders.set(part, [...own, ...(position === "fixed" ? [] : clips(part.parentElement))]);
      }
      return holders.get(part);
    };
    const words = all.flatMap((part) =>
      [...part.childNodes].filter((node) => node.data?.trim() && !part.matches("textarea")).flatMap(lines).map((at) => ({ part, at, clips: clips(part) })),
    );
    const things = (selector) => shown(selector).map((part) => ({ part, at: box(part), clips: clips(part).filter((clip) => clip.part !== part) }));
    // A level's story drops whole the sentences that it has no room for.
    const kept = ({ part, at }) => !part.matches(".truc-recap p") || at.left < box(part.parentElement).right - 1;
    const read = [...words.filter(kept), ...things(`${CONTROLS}, ${BOXED}`)];
    return { table, shown, things, words, read, styles };
  }

  function cut({ read }) {
    const isCut = ({ at, clips }) => {
      const scroller = clips.findIndex(({ scrolls }) => scrolls);
      const fixed = scroller < 0 ? clips : clips.slice(0, scroller);
      const offPage = scroller < 0 && !across(at, { left: 0, right: innerWidth });
      return offPage || fixed.some((clip) => !across(at, clip.at) || !down(at, clip.at));
    };
    return read.filter(isCut).map(({ part }) => name(part));
  }

  function overlapping({ table, read, things }) {
    const cover = table.querySelector('[role="alert"]') ?? table.querySelector(".truc-panel, .truc-projector");
    const inView = ({ part, at, clips }) => (!cover || cover.contains(part)) && clips.every((clip) => down(at, clip.at));
    const parts = read.filter(inView).filter(({ part }) => !part.matches(COVERED));
    const related = (a, b) => a.part.contains(b.part) || b.part.contains(a.part);
    const cards = things(OPEN_CARDS);
    const bubbles = things(".truc-bubble").map((bubble) => [bubble, cards]);
    const names = things(".truc-who-is > *").map((plate) => [plate, [...cards, ...things(".truc-tricks .truc-well")]]);
    return [...parts.map((one, place) => [one, parts.slice(0, place)]), ...bubbles, ...names].flatMap(([one, others]) =>
      others.filter((other) => meet(one.at, other.at) && !related(one, other)).map((other) => `${name(one.part)} and ${name(other.part)}`),
    );
  }

  function outOfColumn({ read, styles }) {
    const known = new Map();
    /** The columns that a part must keep within. */
    const columns = (part) => {
      if (!styles.has(part)) return [];
      if (!known.has(part)) {
        const { overflowX, position, display } = styles.get(part);
        const own = part.matches(COLUMNS) && display !== "contents" ? [box(part)] : [];
        const free = position === "absolute" || (overflowX === "auto" && part.matches(".truc-wide, .truc-dots"));
        known.set(part, free ? own : [...own, ...columns(part.parentElement)]);
      }
      return known.get(part);
    };
    const strays = ({ part, at }) => columns(part).some((column) => !across(at, column));
    return read.filter(strays).map(({ part }) => name(part));
  }

  /** A notebook scrolls, so only the dashboard owes this. */
  function outOfSight({ table, things }) {
    if (!table.matches("[data-alone]")) return [];
    const opened = things(OPENED);
    const needed = opened.length ? opened : [...things(BARS), ...things(NEEDED).filter(({ part }) => part.closest(PLAYED))];
    const limits = (clips) => [new DOMRect(0, 0, innerWidth, innerHeight), ...clips.map(({ at }) => at)];
    return needed.filter(({ at, clips }) => !limits(clips).every((limit) => across(at, limit) && down(at, limit))).map(({ part }) => name(part));
  }

  /** The projector's type grows with its wall, and a cell narrower than a phone shrinks whole. */
  function small({ table, words, styles }) {
    if (table.offsetWidth < 350 && !table.matches("[data-alone]")) return [];
    const tiny = ({ part }) => Number.parseFloat(styles.get(part).fontSize) < 10.99 && !part.closest(".truc-projector");
    return words.filter(tiny).map(({ part }) => name(part));
  }

  const FINDERS = { "cut off": cut, overlapping, "out of its column": outOfColumn, "out of sight": outOfSight, "under 11 px": small };
  return (table) => {
    const seen = survey(table);
    return [...new Set(Object.entries(FINDERS).flatMap(([kind, find]) => find(seen).map((fault) => `${kind}: ${fault}`)))];
  };
})()
