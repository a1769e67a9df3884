"""Hints for the rule sets that are not solved. They are estimates, and say so."""
