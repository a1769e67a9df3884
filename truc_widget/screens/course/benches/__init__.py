"""Beside each question of chance: cards to deal or count, or a slider of bluffs."""

from ....teaching.course.odds.bluffing import LastCard
from ....teaching.course.odds.counting import Count, Settle
from ....teaching.course.odds.quiz import OddsQuiz
from .bench import Workbench
from .bluffing import BluffingBench
from .counting import CountingBench
from .dealing import DealingBench


def bench_for(task: OddsQuiz) -> Workbench:
    if isinstance(task, Settle):
        return DealingBench(task)
    if isinstance(task, Count):
        return CountingBench(task)
    assert isinstance(task, LastCard)
    return BluffingBench(task)
