"""Gives Voilà's server extension the page and the settings that `truc` uses."""

import os

from truc_widget.hosting import links, settings

config = get_config()  # noqa: F821 (Jupyter provides it.)
settings.use_template(config)
settings.cull_abandoned_kernels(config)
os.environ[links.REACH] = "binder"
