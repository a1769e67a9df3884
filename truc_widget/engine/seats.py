"""Seats play the cards, and sides score the points."""

from typing import NewType

Seat = int  # In playing order, from 0.
Side = NewType("Side", int)
Score = tuple[int, int]  # By side.

SIDES = (Side(0), Side(1))


def side_of(seat: Seat) -> Side:
    return SIDES[seat % len(SIDES)]


def from_seat(first: Seat, seats: int) -> list[Seat]:
    """Every seat in playing order, starting with this one."""
    return [(first + place) % seats for place in range(seats)]


def other(side: int) -> Side:
    """The side that faces this side, or this seat. In a duel it is the other seat too."""
    return SIDES[1 - side % 2]
