"""All that is kept of a class, as plain data. docs/formats.md describes the format."""

import json
from dataclasses import asdict, dataclass, field
from typing import Literal, NamedTuple

STUCK_MISSES = 2
STUCK_SECONDS = 180
BOT = 0  # In place of a pupil's number.


class Whereabouts(NamedTuple):
    """What a pupil's page shows, and what they have earned."""

    place: str = "home"  # Or a mode, "vote" or "tournament".
    level: str = ""
    asked: bool = False  # The level is a question that has yet to be got right.
    misses: int = 0
    stars: int = 0
    levels: int = 0  # How many are done.


@dataclass
class Pupil:
    number: int
    name: str = ""
    renamed: bool = False  # By the teacher, whose word is the last.
    at: Whereabouts = field(default_factory=Whereabouts)
    since: float = 0.0  # When they came to this level.
    seen: float = 0.0
    heard: int = 0  # The last summons that they followed.
    votes: int = 0
    sound_votes: int = 0
    learner: str = ""  # Their id in the course, in their own browser.

    def stuck(self, now: float) -> bool:
        slow = now - self.since >= STUCK_SECONDS
        return self.at.asked and (self.at.misses >= STUCK_MISSES or slow)


@dataclass
class Vote:
    number: int
    position: str  # A game's text.
    stage: Literal["open", "tally", "verdict"] = "open"
    answers: dict[str, str] = field(default_factory=dict)  # By pupil's key.


@dataclass
class Pairing:
    table: str  # The live game's key.
    players: list[int]  # By seat.
    score: list[int] = field(default_factory=lambda: [0, 0])
    over: bool = False
    winner: int | None = None  # A seat. A game that is over without one is drawn.


@dataclass
class Summons:
    """The last thing to which the teacher called everyone."""

    number: int = 0
    to: Literal["", "lesson", "vote", "round"] = ""
    lesson: str = ""
    when: float = 0.0


@dataclass
class ClassRecords:
    pupils: dict[str, Pupil] = field(default_factory=dict)  # By a digest of the visitor's secret.
    removed: list[str] = field(default_factory=list)
    enrolled: int = 0
    summons: Summons = field(default_factory=Summons)
    vote: Vote | None = None
    rounds: list[list[Pairing]] = field(default_factory=list)
    projected: str = "join"  # Or "vote" or "standings".
    lang: str = ""  # The desk's, and so the projector's.

    @property
    def last_round(self) -> list[Pairing]:
        return self.rounds[-1] if self.rounds else []

    @property
    def playing(self) -> list[Pairing]:
        return [pairing for pairing in self.last_round if not pairing.over]

    def to_text(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_text(cls, text: str) -> "ClassRecords":
        stored = json.loads(text)
        parts = {
            "pupils": {
                key: Pupil(**pupil | {"at": Whereabouts(*pupil["at"])})
                for key, pupil in stored["pupils"].items()
            },
            "summons": Summons(**stored["summons"]),
            "vote": stored["vote"] and Vote(**stored["vote"]),
            "rounds": [[Pairing(**pairing) for pairing in each] for each in stored["rounds"]],
        }
        return cls(**stored | parts)
