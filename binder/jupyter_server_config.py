"""Gives Voilà's server extension the page and the settings that `truc` uses."""

from truc_widget.hosting import settings

config = get_config()  # noqa: F821 (Jupyter provides it.)
settings.use_template(config)
settings.cull_abandoned_kernels(config)
