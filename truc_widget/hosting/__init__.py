"""The ways to serve: our own `server`, `voila`, JupyterLab's `lab` and the static `site`.

`hub` and `live` are extensions for someone else's Jupyter server, which names them in its settings.
"""
