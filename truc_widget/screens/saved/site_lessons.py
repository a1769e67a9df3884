"""Sites on one host share its storage, and two teachers may give their lessons one name.

So a static site stores what was done in a teacher's level under `LEVEL@SITE`. What is stored
under the level alone is from before that, from no site or from a file, and counts on every site.
"""

import zlib
from dataclasses import replace

from ...teaching.course.levels import TEACHERS_PREFIX
from ...teaching.course.progress import Learner, Progress

address = ""  # The static site's, if Python runs on one.


def as_seen_here(stored: Progress) -> Progress:
    """With this site's levels under their own ids. Other sites' stay as they are."""
    learners = {key: _as_seen_here(learner) for key, learner in stored.learners.items()}
    return replace(stored, learners=learners)


def to_store(progress: Progress, stored: Progress) -> Progress:
    """What `progress` adds to a teacher's levels in `stored` is this site's alone."""
    if not address:
        return progress
    before = Progress(gone=dict(progress.gone))  # Under the ids that learners go by now.
    before.merge(stored)
    learners = {
        key: _to_store(learner, before.learners.get(key, Learner()))
        for key, learner in as_seen_here(progress).learners.items()
    }
    return replace(progress, learners=learners)


def news_in(arrival: Progress, known: Progress) -> Progress:
    """What a file or a link adds. It was not done here, so it is stored as it came."""
    learners = {
        key: _news_in(learner, known.learners.get(known.find(key), Learner()))
        for key, learner in arrival.learners.items()
    }
    return replace(arrival, learners=learners)


def _suffix() -> str:
    return f"@{zlib.crc32(address.encode()):08x}"


def _emptied(learner: Learner) -> Learner:
    return Learner(learner.name, named=learner.named, studied=learner.studied)


def _as_seen_here(learner: Learner) -> Learner:
    seen, suffix = _emptied(learner), _suffix()
    for tally, counts in seen.tallies.items():
        for key, count in learner.tallies[tally].items():
            level = key.removesuffix(suffix)
            counts[level] = max(count, counts.get(level, 0))
    return seen


def _news_in(learner: Learner, known: Learner) -> Learner:
    news = _emptied(learner)
    for tally, counts in news.tallies.items():
        for level, count in learner.tallies[tally].items():
            if count > known.tallies[tally].get(level, 0):
                counts[level] = count
    return news


def _to_store(learner: Learner, before: Learner) -> Learner:
    kept = _emptied(learner)
    for tally, counts in kept.tallies.items():
        shared = before.tallies[tally]
        for level, count in learner.tallies[tally].items():
            is_this_sites = level.startswith(TEACHERS_PREFIX) and "@" not in level
            if not is_this_sites or count == shared.get(level):
                counts[level] = count
                continue
            if level in shared:
                counts[level] = shared[level]
            counts[level + _suffix()] = count
    return kept
