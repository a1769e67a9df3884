"""Each sitter at rest, in every mood and making every sign, in a square of 100."""

from .expressions import MOODS
from .pen import element, group, inked, place
from .signs import SIGNS
from .sitters import SIGNING_DIE, SITTERS, THROWS, WHIRL, Sitter, tilted

ANY_LOOK = "*"
LOOKS = (*MOODS, *SIGNS)

_SIGNERS = SITTERS | {"random": SIGNING_DIE}
NAMES = tuple(_SIGNERS)

# A signer leans in. The sign is then larger, and cannot be taken for a mood.
_LEAN = 1.5
_HEAD_ONLY = 1.9
_FACE_Y = 55


def _framed(ground: str, *strokes: str, zoom: float = 1) -> str:
    rise = 0 if zoom == 1 else 50 - _FACE_Y * zoom
    square = element("rect", width=100, height=100, fill=ground)
    return square + inked(group(*strokes, x=50, y=rise, scale=zoom))


def _sitting(name: str, sitter: Sitter, *strokes: str, zoom: float = 1) -> str:
    face = tilted(*strokes) if sitter.tilted else "".join(strokes)
    zoom = _HEAD_ONLY if name == "person" else zoom
    return _framed(sitter.ground, place(f"sitter-{name}"), face, zoom=zoom)


def _over(name: str, sitter: Sitter) -> str:
    return place(f"over-{name}") if sitter.over else ""


def _eyes(sitter: Sitter, skin: str | None = None) -> str:
    at = sitter.features
    return place(f"eyes-{ANY_LOOK}", 0, at.eye_y, at.eye_x / 10, color=skin)


def _calm(name: str, sitter: Sitter) -> str:
    return _sitting(name, sitter, *sitter.calm, _over(name, sitter))


def _moody(name: str, sitter: Sitter) -> str:
    mouth = place(f"mouth-{ANY_LOOK}", 0, sitter.features.mouth_y, sitter.features.mouth_size)
    return _sitting(name, sitter, _eyes(sitter), mouth, _over(name, sitter))


def _signing(name: str, sitter: Sitter) -> str:
    # The mouth is full size on every face, and in front of a moustache.
    mouth = place(f"mouth-{ANY_LOOK}", 0, sitter.features.mouth_y, color=sitter.skin)
    eyes = _eyes(sitter, sitter.skin)
    return _sitting(name, sitter, _over(name, sitter), mouth, eyes, zoom=_LEAN)


STILLS = {name: _calm(name, sitter) for name, sitter in SITTERS.items()} | {
    f"random-{mood}".rstrip("-"): _framed(
        SIGNING_DIE.ground, WHIRL, place("die", 0, 49, size, turn)
    )
    for mood, (size, turn) in THROWS.items()
}
# Drawings that serve several looks, with ANY_LOOK where the look's name goes.
PATTERNS: dict[tuple[str, ...], dict[str, str]] = {
    MOODS: {f"{name}-{ANY_LOOK}": _moody(name, sitter) for name, sitter in SITTERS.items()},
    SIGNS: {f"{name}-{ANY_LOOK}": _signing(name, sitter) for name, sitter in _SIGNERS.items()},
}
# By name, as "pau", or by name and look, as "pau-glad" and "pau-wink".
PORTRAITS = STILLS | {
    name.replace(ANY_LOOK, look): drawing.replace(ANY_LOOK, look)
    for looks, drawings in PATTERNS.items()
    for name, drawing in drawings.items()
    for look in looks
}
