"""Every game of the family, as data."""

from .checks import Rung
from .family import CALLS, FAMILY
from .rule_set import CARDS_EACH, CATALAN, RULE_SETS, Rules, checked_rules, rules

__all__ = [
    "CALLS", "CARDS_EACH", "CATALAN", "FAMILY", "RULE_SETS",
    "Rules", "Rung", "checked_rules", "rules",
]  # fmt: skip
