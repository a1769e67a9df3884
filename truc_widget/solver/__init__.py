"""Computes the solution, offline. Nothing that plays imports it."""
