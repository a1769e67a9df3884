"""Playing the duel's relatives, which are not solved: by sampling the unseen cards."""
