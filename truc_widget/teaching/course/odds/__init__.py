"""Questions of chance, each with its working."""
