"""Going over a game, and over a learner's games together."""
