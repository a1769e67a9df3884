"""The course: levels as data, the tasks that judge them, progress and practice."""
