"""What the whole room may see. Of a tournament's games it knows only names and scores."""

from copy import deepcopy
from functools import lru_cache, partial

from ...match.classroom import Classroom, Pairing, Vote
from ...match.classroom.tournament import DRAW, WIN, standings
from ...words.catalog import Catalog
from ...words.names import shown
from ..dashboard.share import qr_code
from ..parts.board import BoardOptions, board
from ..scenes.desk import ProjectorScene
from ..screen import Screen
from .names import name_of, names_by_number
from .question import question_of

# What can still be read from the back of a room.
MOST_NAMES = 40
MOST_PLACES = 32
MOST_GAMES = 16


class ProjectorScreen(Screen):
    def __init__(self, room: Classroom, address: str) -> None:
        self._room, self._address = room, address
        self._codes = lru_cache(1)(partial(qr_code, address))

    def summary(self, words: Catalog) -> str:
        return words.say("projector.title")

    def scene(self, words: Catalog) -> ProjectorScene:
        with self._room.lock:
            records = self._room.records
            showing, vote = records.projected, deepcopy(records.vote)
            scene: ProjectorScene = {
                "kind": "projector",
                "showing": showing,
                "title": "",
                "lines": [],
                "address": self._address,
                "code": self._codes(words),
                "names": [],
                "position": None,
                "bars": [],
                "verdict": None,
                "standings": None,
                "games": [],
                "more": "",
            }
            if showing == "standings":
                return self._standings(scene, words)
            if not (showing == "vote" and vote):
                return self._join(scene, words)
        return self._vote(scene, vote, words)  # The coach may be slow, so outside the lock.

    def _join(self, blank: ProjectorScene, words: Catalog) -> ProjectorScene:
        pupils = self._room.records.pupils.items()
        names = [name_of(pupil, words) for key, pupil in pupils if self._room.here(key)]
        return {
            **blank,
            "title": shown(self._room.records.name) or words.say("projector.join"),
            "lines": [words.say("projector.join.text"), words.say("class.told")],
            "names": names[-MOST_NAMES:],
            "more": _more(len(names) - MOST_NAMES, words),
        }

    def _vote(self, blank: ProjectorScene, vote: Vote, words: Catalog) -> ProjectorScene:
        question = question_of(vote.position)
        options = BoardOptions(hand="faces", actions=(), says=())
        story = question.story(words) if vote.stage == "open" else []
        return {
            **blank,
            "title": words.say("vote.question"),
            "lines": [*story, words.say("projector.answer")] if vote.stage == "open" else [],
            "position": board(question.view, question.voice(words), options),
            "bars": question.bars(vote, words),
            "verdict": question.verdict(vote, words),
            "more": words.say("vote.count", count=len(vote.answers)),
        }

    def _standings(self, blank: ProjectorScene, words: Catalog) -> ProjectorScene:
        records = self._room.records
        names, number = names_by_number(records, words), len(records.rounds)
        places = standings((pupil.number for pupil in records.pupils.values()), records.rounds)
        rows = [
            [
                str(place or ""),
                names[pupil],
                str(tally.points),
                f"{tally.margin:+}" if tally.margin else "0",
            ]
            for place, pupil, tally in places
        ]
        heads = [words.say(f"desk.column.{head}") for head in ("place", "name", "points", "margin")]
        games = sorted(records.rounds[-1], key=lambda pairing: pairing.over)
        title = "projector.round" if records.playing else "projector.after"
        return {
            **blank,
            "title": words.say(title, number=number),
            "lines": [words.say("projector.scoring", win=WIN, draw=DRAW)],
            "standings": {"heads": heads, "rows": rows[:MOST_PLACES]},
            "games": [
                {
                    "names": _players(pairing, names, words),
                    "score": _score(pairing, words),
                    "winner": pairing.result.winner if pairing.result else None,
                    "over": pairing.over,
                }
                for pairing in (
                    records.rounds[-1] if len(games) <= MOST_GAMES else games[:MOST_GAMES]
                )
            ],
            "more": _more(len(rows) - MOST_PLACES, words),
        }


def _players(pairing: Pairing, names: dict[int, str], words: Catalog) -> list[str]:
    """The winner has a tick, since a forfeit has no score to tell them by."""
    players = [names.get(player, "—") for player in pairing.players]
    if pairing.result and (winner := pairing.result.winner) is not None:
        players[winner] = words.say("projector.winner", name=players[winner])
    return players


def _score(pairing: Pairing, words: Catalog) -> str:
    """A forfeit's points would mislead, since they may be a bot's."""
    result = pairing.result
    if result and (result.void or result.forfeits):
        return words.say("projector.void" if result.void else "projector.forfeit")
    return "{}–{}".format(*pairing.score)


def _more(count: int, words: Catalog) -> str:
    return words.say("projector.more", number=count) if count > 0 else ""
