"""The adviser of a rule set."""
