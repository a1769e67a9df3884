"""Hides an optional package of jsonschema's from the tests and the servers that they start.

Importing the real one builds a grammar, which is half of a Jupyter server's start. It checks only
the `iri` formats. `make binder` starts both servers with the real one.
"""

raise ImportError(__doc__)
