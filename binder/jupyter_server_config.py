"""Gives Voilà's server extension our template, and JupyterLab the set-up of `truc lab`.

It also turns on live tables. It sets no culling, which would override Binder's own.
"""

import os

from truc_widget.hosting import links
from truc_widget.hosting.lab.server import guide_notebooks
from truc_widget.hosting.voila import settings

config = get_config()  # noqa: F821 (Jupyter provides it.)
settings.use_template(config)
guide_notebooks(config)
config.ServerApp.jpserver_extensions.update({"truc_widget.hosting.live": True})
os.environ[links.REACH] = "binder"
