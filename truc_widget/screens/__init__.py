"""Headless controllers: an intent goes in, and a scene comes out."""
