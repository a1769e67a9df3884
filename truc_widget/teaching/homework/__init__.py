"""Homework: what a teacher sets, what a pupil answers, and what a class has handed in."""
