"""What to play and why. Each rule set has one adviser, and only here is it chosen."""

from ...engine import Rules
from ...strategy.chances import is_solved
from .interface import Adviser
from .sampled import SampledAdviser
from .solved import SolvedAdviser


def adviser_for(rules: Rules) -> Adviser:
    return SolvedAdviser() if is_solved(rules) else SampledAdviser()
