"""A class on one server: its pupils, what their teacher has set going, and its tournament."""

from .classroom import Classroom
from .records import Pairing, Pupil, Vote, Whereabouts

__all__ = ["Classroom", "Pairing", "Pupil", "Vote", "Whereabouts"]
