"""Homework with no server: a link carries the lesson out, and another brings the answers back."""
