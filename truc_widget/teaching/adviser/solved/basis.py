"""Whom the coach's figures and guesses are about: this opponent, or else a good player."""

from ....players.roster import Character
from ....strategy.appraisal import Appraisal
from ....words.catalog import Catalog, Mention


def opponent_in(appraisal: Appraisal) -> Character | None:
    rival = appraisal.spot.rival
    return rival.who if rival and isinstance(rival.who, Character) else None


def basis_name(appraisal: Appraisal, words: Catalog) -> Mention:
    return opponent_name(opponent_in(appraisal), words)


def opponent_name(opponent: Character | None, words: Catalog) -> Mention:
    if opponent is None or not opponent.readable:
        return Mention(words.say("basis.best_play"))
    return Mention(words.say(f"{'player' if opponent.persona else 'basis'}.{opponent.id}"))
