"""The notebooks as pages of the static site."""
