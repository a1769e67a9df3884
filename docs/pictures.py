"""Draw the pictures that cannot be SVG, for a chat and a home screen: `python -m docs.pictures`.

They hold no word but the shout, so each serves every language.
"""

from pathlib import Path

from playwright.sync_api import Browser

from tests.browser.chromium import chromium
from truc_widget.art import CARD_HEIGHT, CARD_WIDTH
from truc_widget.art.deck import card_drawing, drawing_svg
from truc_widget.art.palette import GOLD, IVORY, WINE
from truc_widget.art.pen import element, group, inked, place, shape
from truc_widget.art.portraits import PORTRAITS
from truc_widget.engine import Card
from truc_widget.hosting.preview import INVITATION, PICTURES, TABLE

ICONS = Path(__file__).parents[1] / "truc_widget/hosting/pictures"
WIDTH, HEIGHT = 1200, 630
STONE, WOOD = "#eeeae2", "#33231b"

EFFECTS = """
<filter id="veins" x="0" y="0" width="1" height="1">
  <feTurbulence type="fractalNoise" baseFrequency=".0012 .004" numOctaves="6" seed="8"/>
  <feColorMatrix values="0 0 0 0 .24  0 0 0 0 .23  0 0 0 0 .22  4 0 0 0 -1.5"/>
  <feComponentTransfer>
    <feFuncA type="table" tableValues="0 0 0 .01 .02 .03 .04 .07 .2 .03 .01 0 0 0 .01 .02 .08 0 0"/>
  </feComponentTransfer>
</filter>
<filter id="lifted" x="-.3" y="-.3" width="1.6" height="1.6">
  <feDropShadow dx="1" dy="5" stdDeviation="5" flood-color="#1e0f05" flood-opacity=".4"/>
</filter>
<clipPath id="round"><circle cx="50" cy="50" r="50"/></clipPath>
"""


def lifted(*parts: str) -> str:
    return element("g", *parts, filter="url(#lifted)")


def fan(cards: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    """Three cards held at (x, y). A dash is a back."""
    held = [
        group(
            lifted(group(card_drawing(card), x=-CARD_WIDTH / 2, y=-CARD_HEIGHT - 280)),
            turn=lean,
        )
        for lean, text in zip((-20, 0, 20), cards.split(), strict=True)
        for card in [None if text == "-" else Card.from_text(text)]
    ]
    return group(*held, x=x, y=y, scale=scale, turn=turn)


def face(look: str, x: float, y: float) -> str:
    rim = element("circle", cx=50, cy=50, r=53, fill=IVORY)
    portrait = element("g", PORTRAITS[look], clip_path="url(#round)")
    return lifted(group(rim, portrait, x=x - 105, y=y - 105, scale=2.1))


def shout(x: float, y: float) -> str:
    bubble = "M-190-72H190Q232-72 232-30V30Q232 72 190 72H-190L-268 92-232 34V-30Q-232-72-190-72Z"
    word = element(
        "text", "TRUC!", y=38, fill=IVORY, font_size=106, font_weight=700,
        font_family="DejaVu Serif, serif", text_anchor="middle",
    )  # fmt: skip
    edged = element("g", shape(bubble, WINE), stroke=GOLD, stroke_width=7, stroke_linejoin="round")
    return lifted(group(edged, word, x=x, y=y, turn=-5))


def on_marble(*parts: str) -> str:
    size = {"width": WIDTH, "height": HEIGHT}
    veins = element("rect", x=-400, y=-400, width=2000, height=1600, filter="url(#veins)")
    slab = element("rect", **size, fill=STONE) + group(veins, turn=-24)
    rim = element("rect", **size, fill="none", stroke=WOOD, stroke_width=28)
    return drawing_svg(EFFECTS + slab + "".join(parts) + rim, WIDTH, HEIGHT)


def icon(size: int, coin: float, corner: int) -> str:
    """`coin` is its scale in a square of 100."""
    ground = element("rect", width=100, height=100, rx=corner, fill=WINE)
    drawing = ground + inked(place("pip-o", 50, 50, coin))
    return drawing_svg(group(drawing, scale=size / 100), size, size)


def drawings() -> dict[Path, str]:
    # Some chats show only the middle square, so the shout and the cards are in it.
    return {
        PICTURES / TABLE: on_marble(
            face("joana-shout", 165, 190),
            face("montse-ponder", 1035, 190),
            fan("3e 1o 12c", 600, 960, 1.22),
            shout(605, 128),
        ),
        PICTURES / INVITATION: on_marble(
            fan("- - -", 1530, 300, 0.85, turn=-90),
            fan("- - -", -330, 300, 0.85, turn=90),
            fan("3o 1c 11b", 600, 960, 1.22),
            shout(605, 128),
        ),
        ICONS / "icon-192.png": icon(192, coin=0.8, corner=22),
        ICONS / "icon-512.png": icon(512, coin=0.8, corner=22),
        # The phone cuts its own shape out of these two.
        ICONS / "icon-maskable-512.png": icon(512, coin=0.64, corner=0),
        ICONS / "icon-180.png": icon(180, coin=0.78, corner=0),
    }


def photograph(browser: Browser, svg: str, path: Path) -> None:
    page = browser.new_page()
    page.set_content(f'<body style="margin: 0">{svg}')
    options = {"quality": 86} if path.suffix == ".jpg" else {"omit_background": True}
    page.locator("svg").screenshot(path=path, **options)
    page.close()


def main() -> None:
    with chromium() as browser:
        for path, svg in drawings().items():
            photograph(browser, svg, path)


if __name__ == "__main__":
    main()
