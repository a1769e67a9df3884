"""Scenes drawn by the real front end with no server behind it, to look at many quickly."""

import json
from pathlib import Path

import truc_widget
from truc_widget.web import bundle

ROOM = Path(truc_widget.__file__).parent / "hosting/voila/templates/truc/page.css"
ADDRESS = "http://127.0.0.1/stills"
_MOUNT = """async ([script, first]) => {
    const blob = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
    const listeners = new Set();
    let scene = first;
    window.sent = [];
    const model = {
        get: () => JSON.stringify(scene),
        send: message => sent.push(message),
        on: (event, listener) => event === "change:scene" && listeners.add(listener),
        off: (_, listener) => listeners.delete(listener),
    };
    window.show = next => {
        scene = {...next, revision: scene.revision + 1};
        for (const listener of listeners) listener();
    };
    await (await import(blob)).default.render({model, el: document.querySelector("#seat")});
}"""


def draw_first(page, scene):
    """Returns the table. `draw` shows each further scene, and `window.sent` lists the intents."""
    html = f"""<!DOCTYPE html><meta charset="utf-8">
        <style>{ROOM.read_text("utf-8")}{bundle.styles()}</style>
        <body data-voila><main class="truc-room"><div id="rendered_cells"><div id="seat">"""
    page.route(ADDRESS, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(ADDRESS)
    page.evaluate(_MOUNT, [bundle.script(), scene])
    return page.locator(".truc-table")


def draw(page, scene):
    page.evaluate("text => show(JSON.parse(text))", json.dumps(scene))
