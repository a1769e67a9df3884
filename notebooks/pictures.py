"""The names that copies of the earlier notebooks import. A new notebook needs only `truc`."""

from functools import partial

from IPython.display import Markdown

import truc_widget as truc

bars, cards, descent = truc.chart, truc.show, partial(truc.chart, log=True)


def verdict(ruling: str, grounds: str) -> Markdown:
    return Markdown(f"> **Verdict: {ruling}.** {grounds}")
