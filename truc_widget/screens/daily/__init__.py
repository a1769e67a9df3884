"""The hand of the day in the dashboard."""
