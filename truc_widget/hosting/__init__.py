"""The `truc` command, and the settings and template of the servers that it starts."""
