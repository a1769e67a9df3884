"""Playing any game of the family, solved or not, by sampling the unseen cards."""
