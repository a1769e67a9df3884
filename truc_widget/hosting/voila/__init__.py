"""Voilà as it comes, with our template."""
