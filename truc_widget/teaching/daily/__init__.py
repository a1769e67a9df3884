"""The hand of the day: which deal a date has, and how well it was played."""
