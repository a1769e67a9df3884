"""Our own server, with a session behind each page's websocket and no kernel.

It is all of `truc` and `truc --lan`. `hosting.live` lends its live tables to a Jupyter server.
"""
