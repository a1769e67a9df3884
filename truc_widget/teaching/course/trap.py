"""A hand from a stacked deck. It is there to be fallen for, so no play is right or wrong."""

from dataclasses import dataclass

from ..explanations.voice import Voice
from .playing import PlayOut, takings
from .tasks import Given

TRAP = "trap"


@dataclass(frozen=True)
class Trap(PlayOut):
    @property
    def is_marked(self) -> bool:
        return False

    def judge(self, given: Given) -> bool | None:
        return True if self.steps(given)[-1].hand.outcome else None

    def ending(self, given: Given) -> str:
        """Whoever has lost more than a plain hand is caught."""
        _, lost = takings(self.steps(given)[-1])
        return "caught" if lost > self.rules.stakes[0] else "escaped"

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        return [voice.say(f"trap.{self.ending(given)}.why")]
