"""What partners tell each other: secret gestures, and a few calls that all four hear."""

from enum import StrEnum
from typing import NamedTuple

from .cards import Card

MOST_SIGNALS = 6  # By one seat in one hand, aloud or not.
CAUGHT_ONE_IN = 5  # For each opponent.


class Sign(StrEnum):
    """Right and left are the signer's own."""

    WINK = "wink"
    RIGHT_WINK = "rightwink"
    LEFT_WINK = "leftwink"
    POUT = "pout"
    TONGUE_TIP = "tonguetip"
    TONGUE_RIGHT = "tongueright"
    TONGUE_LEFT = "tongueleft"
    TONGUE_IN_CHEEK = "tongueincheek"
    EYEBROWS = "eyebrows"
    EYES_UP = "eyesup"
    EYES_SHUT = "eyesshut"
    BITTEN_LIP = "bittenlip"
    PUFFED_CHEEKS = "puffedcheeks"
    MOUTH_RIGHT = "mouthright"
    MOUTH_LEFT = "mouthleft"
    OPEN_MOUTH = "openmouth"

    PLAY_LOW = "playlow"  # Leave this trick to me.
    PLAY_HIGH = "playhigh"  # Take this trick if you can.
    BE_BOLD = "bebold"  # Call, or accept.
    BE_CAREFUL = "becareful"  # Do not count on me.


ALOUD = (Sign.PLAY_LOW, Sign.PLAY_HIGH, Sign.BE_BOLD, Sign.BE_CAREFUL)


class Meaning(NamedTuple):
    """A gesture claims a card of one rung, or an envit count. With neither, it says "nothing"."""

    sign: Sign
    rung: int | Card | None = None
    envit: int = 0

    @property
    def adds_up(self) -> bool:
        """Whether the sign is made once for each card, because several cards share it."""
        return isinstance(self.rung, int)

    @property
    def nothing(self) -> bool:
        return self.rung is None and not self.envit
