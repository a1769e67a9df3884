"""One score's strategy, as it is stored.

The file is xz. Inside, a line of JSON is followed by one byte for each probability, node by node
in the tree's order. A byte is the chance of an action, given that no later one is taken, on the
scale of `CHANCES`. A node's first action has what remains, and needs no byte.
"""

import json
import lzma
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine import Rules, Score
from . import chances
from .caches import Cache
from .chances import DamagedTable, Solution
from .holdings import Floats
from .layers import Layer, node_layers
from .tree import Node, hand_tree

# Finest near 0 and 1, where a small change makes a large difference to a range.
CHANCES = (np.sin(np.linspace(0, np.pi / 2, 256)) ** 2).astype(np.float32)
_LONGEST_HEADER = 1000

Codes = dict[Node, NDArray[np.uint8]]


class Policies:
    def __init__(self, header: dict[str, Any], codes: Codes) -> None:
        self.header, self.codes = header, codes

    def policy(self, node: Node, layer: Layer) -> Floats:
        """(action, holding, column) probabilities."""
        if node.actions == 1:
            return np.ones((1, layer.rows(node.actor), len(layer.columns)), np.float32)
        return decoded(layer.part(self.codes[node]))

    def to_bytes(self) -> bytes:
        body = b"".join(codes.tobytes() for codes in self.codes.values())
        # The bytes are not text and have no alignment, and a small window keeps reading light.
        options = {"preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 22, "lc": 4, "pb": 0}
        filters = [{"id": lzma.FILTER_LZMA2, **options}]
        return lzma.compress(json.dumps(self.header).encode() + b"\n" + body, filters=filters)


def decoded(codes: NDArray[np.uint8]) -> Floats:
    policy = np.empty((len(codes) + 1, *codes.shape[1:]), np.float32)
    CHANCES.take(codes, out=policy[1:], mode="wrap")
    left = policy[0]
    left[...] = 1
    for share in policy[:0:-1]:
        share *= left
        left -= share
    return policy


@cache
def shapes(rules: Rules) -> dict[Node, tuple[int, int, int]]:
    layers = node_layers(rules, hand_tree(rules)).items()
    return {n: (n.actions - 1, at.rows(n.actor), at.width) for n, at in layers if n.actions > 1}


def read_table(solution: Solution, score: Score) -> Policies:
    path, layout = solution.table_path(score), shapes(solution.rules)
    sizes = [a * b * c for a, b, c in layout.values()]
    if chances.fetch_table:
        chances.fetch_table(path)
    try:
        reader = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=1 << 26)
        data = reader.decompress(path.read_bytes(), max_length=sum(sizes) + _LONGEST_HEADER)
        start = data.index(b"\n", 0, _LONGEST_HEADER) + 1
        header = dict(json.loads(data[:start]))
    except (OSError, lzma.LZMAError, ValueError, TypeError) as problem:
        raise DamagedTable("damaged_table", path=path) from problem
    label = {**solution.label, "score": list(score)}
    if not (reader.eof and len(data) - start == sum(sizes) and header.items() >= label.items()):
        raise DamagedTable("damaged_table", path=path)
    parts = np.split(np.frombuffer(data, np.uint8, offset=start), np.cumsum(sizes)[:-1])
    return Policies(
        header, {n: part.reshape(layout[n]) for n, part in zip(layout, parts, strict=True)}
    )


load_table = Cache(read_table, size=2)
