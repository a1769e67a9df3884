"""Scenes drawn by the real front end with no server behind it, to look at many quickly."""

import json
from pathlib import Path

import truc_widget
from truc_widget.web import bundle

ROOM = Path(truc_widget.__file__).parent / "hosting/voila/templates/truc/page.css"
ADDRESS = "http://127.0.0.1/stills"
# A scene may name a `trouble`, which the connection then has.
_MOUNT = """async ([scripts, first]) => {
    const load = text => import(URL.createObjectURL(new Blob([text], {type: "text/javascript"})));
    const [table, {Connection}] = await Promise.all(scripts.map(load));
    let scene = first;
    window.sent = [];
    const connection = new Connection({
        open: listener => listener.heard(JSON.stringify(scene)),
        send: message => sent.push(message),
        fault: () => scene.trouble ?? "",
    });
    window.show = next => {
        scene = {...next, revision: scene.revision + 1};
        connection.heard(JSON.stringify(scene));
        connection.report(scene.trouble ?? "");
    };
    await table.default.mount(connection, document.querySelector("#seat"));
}"""


def draw_first(page, scene):
    """Returns the table. `draw` shows each further scene, and `window.sent` lists the intents."""
    html = f"""<!DOCTYPE html><meta charset="utf-8">
        <style>{ROOM.read_text("utf-8")}{bundle.styles()}</style>
        <body data-voila><main class="truc-room"><div id="rendered_cells"><div id="seat">"""
    page.route(ADDRESS, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(ADDRESS)
    connection = (bundle.HERE / "page/connection.js").read_text("utf-8")
    page.evaluate(_MOUNT, [[bundle.script(), connection], scene])
    return page.locator(".truc-table")


def draw(page, scene):
    page.evaluate("text => show(JSON.parse(text))", json.dumps(scene))
