"""A picture for a notebook: images with descriptions, which even an untrusted notebook shows."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape

NO_MATHS = "tex2jax_ignore mathjax_ignore"  # The classes under which a $ stays a $.


@dataclass(frozen=True, repr=False)
class Picture:
    html: str
    description: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.description


def image(svg: str, description: str, width: int) -> str:
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    size = f'width="{width}" style="max-width:100%"'
    return f'<img src="{source}" alt="{escape(description)}" {size}>'
