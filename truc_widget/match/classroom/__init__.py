"""A teacher's classes on one server: their pupils, what is set going, and their tournaments."""

from .classroom import Classroom
from .pairing import Pairing
from .records import Claim, Login, Pupil, Vote, Whereabouts

__all__ = ["Claim", "Classroom", "Login", "Pairing", "Pupil", "Vote", "Whereabouts"]
