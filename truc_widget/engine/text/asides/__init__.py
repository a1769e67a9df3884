"""What people write beside the cards and moves: a title, numbered hands, and declared counts."""
