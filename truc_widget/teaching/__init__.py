"""Explanations, the adviser, the review, the course and the laboratory."""
