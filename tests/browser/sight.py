"""What a person can see of a table without scrolling, measured in the page."""

UPRIGHT = [(360, 640), (360, 740)]
SIDEWAYS = [(640, 360), (740, 360), (844, 390)]
SMALLEST = [UPRIGHT[0], SIDEWAYS[0]]

# All that the next move needs, whichever of it is on the screen.
NEEDED = """.truc-score, .truc-stake > *, .truc-board .truc-card, .truc-board button, .truc-tag,
    .truc-verdict, .truc-banner, .truc-prompt p, .truc-advice > *, .truc-task p, .truc-nav button,
    .truc-side .truc-tools button, .truc-head h2"""
APART = """.truc-tag, .truc-verdict, .truc-banner, .truc-board .truc-button, .truc-ranking li,
    .truc-score > *, .truc-stake, .truc-who-is span, .truc-advice > *"""

_FAULTS = """(table, [needed, apart]) => {
    const faults = [];
    const box = part => part.getBoundingClientRect();
    const shown = selector => [...table.querySelectorAll(selector)].filter(part =>
        part.checkVisibility({visibilityProperty: true}) && !part.closest(".truc-unseen"));
    const name = part => `${part.className || part.tagName} "${part.textContent.slice(0, 30)}"`;
    const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1
        && a.top > b.top - 1 && a.bottom < b.bottom + 1;

    for (const part of needed ? shown(needed) : []) {
        const limits = [new DOMRect(0, -scrollY, innerWidth, innerHeight)];
        for (let up = part.parentElement; up !== table; up = up.parentElement)
            if (getComputedStyle(up).overflowY !== "visible") limits.push(box(up));
        if (!limits.every(limit => within(box(part), limit))) faults.push(`unseen: ${name(part)}`);
    }
    for (const part of shown(".truc-name, .truc-verdict, .truc-tag, .truc-button"))
        if (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3)
            faults.push(`cut: ${name(part)}`);
    for (const line of shown(".truc-recap p"))
        for (const frame of [line.parentElement, line.closest(".truc-outcome")].map(box))
            if (frame.height && box(line).left < frame.right - 1 && !within(box(line), frame))
                faults.push(`sliced: ${name(line)}`);
    const boxed = part => !part.matches("p") || getComputedStyle(part).display !== "inline";
    shown(apart).filter(boxed).forEach((one, place, all) => all.slice(0, place).forEach(other => {
        const [a, b] = [box(one), box(other)];
        if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
            faults.push(`overlap: ${name(one)} and ${name(other)}`);
    }));
    for (const part of shown("*")) {
        const worded = [...part.childNodes].some(node => node.data?.trim());
        if (worded && parseFloat(getComputedStyle(part).fontSize) < 10.99)
            faults.push(`small: ${name(part)}`);
    }
    if (!within(box(table), new DOMRect(0, -1e6, innerWidth, 2e6))) faults.push("too wide");
    return faults;
}"""


def faults(table, needed=NEEDED, sizes=(*UPRIGHT, *SIDEWAYS)):
    """At each size: what is out of sight, cut short, overlapping, or under 11 px."""
    found = []
    for width, height in sizes:
        table.page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height} {one}" for one in table.evaluate(_FAULTS, [needed, APART])]
    return found


_COVERED = """table => {
    const shown = selector => [...table.querySelectorAll(selector)].filter(part =>
        part.checkVisibility({visibilityProperty: true}));
    const name = part => `${part.className} "${part.textContent.slice(0, 30)}"`;
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const bubbles = ".truc-speech, .truc-refused";
    const read = shown(`${bubbles}, button, .truc-name, .truc-role, .truc-acting, .truc-verdict,
        .truc-seen, .truc-banner, .truc-tag, .truc-signing-title, .truc-envit p, .truc-stake,
        .truc-trick .truc-card, .truc-near .truc-card, [data-open] .truc-card`);
    const board = table.querySelector(".truc-board").getBoundingClientRect();
    return shown(bubbles).flatMap(bubble => {
        const box = bubble.getBoundingClientRect();
        const under = read.filter(part =>
            part !== bubble && meet(box, part.getBoundingClientRect()));
        const faults = under.map(part => `${name(bubble)} covers ${name(part)}`);
        const cut = box.left < board.left - 1 || box.right > board.right + 1
            || bubble.scrollWidth > bubble.clientWidth + 1;
        return cut ? [...faults, `${name(bubble)} is cut`] : faults;
    });
}"""


def covered(table):
    """What the speech bubbles hide of all that is read or pressed, at the window's present size."""
    return table.evaluate(_COVERED)
