"""`truc lab`: JupyterLab on a folder of notebooks."""

import warnings
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from jupyterlab.labapp import LabApp
from traitlets.config import Config

from truc_widget.hosting import ports
from truc_widget.hosting.kernels import OwnKernel, encrypt_traffic, expect_closing_tabs
from truc_widget.hosting.lab.exports import prefer_stills
from truc_widget.hosting.lab.extension import EXTENSIONS, page_option
from truc_widget.hosting.lab.originals import known_originals
from truc_widget.hosting.process import on_stop
from truc_widget.hosting.voila import settings

HERE = Path(__file__).parent


def guide_notebooks(config: Config) -> None:
    """Give JupyterLab the extension that starts our notebooks and mends reopened ones."""
    config.LabApp.extra_labextensions_path = [str(EXTENSIONS)]
    config.HTMLExporter.preprocessors.append(prefer_stills)
    facts = page_option(known_originals())
    config.ServerApp.tornado_settings.update({"page_config_data": {"truc": facts}})


def serve(
    folder: Path,
    *,
    port: int,
    browser: bool,
    ready: Callable[[str], None],
    first: str | None = None,
) -> None:
    """Serve until Ctrl-C, opening on the notebook `first`. `ready` is told the address."""
    config = Config()
    encrypt_traffic(config)
    expect_closing_tabs()
    settings.use_template(config)
    guide_notebooks(config)
    settings.add_search_path("JUPYTER_CONFIG_PATH", HERE)  # For its labconfig.
    page = f"lab/tree/{quote(first)}" if first else "lab"
    # As arguments, these win over the user's own Jupyter configuration.
    options = {
        "ServerApp.ip": ports.LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.port_retries": 0,
        "ServerApp.root_dir": folder,
        "ServerApp.open_browser": browser,
        "ServerApp.allow_root": True,  # Containers often have no other user.
        "ServerApp.log_level": "ERROR",
        "ServerApp.kernel_spec_manager_class": f"{OwnKernel.__module__}.{OwnKernel.__name__}",
        "LabApp.log_level": "ERROR",
        "LabApp.open_browser": browser,
        "LabApp.default_url": f"/{page}",
        "LabApp.extension_manager": "readonly",  # The usual one searches the internet.
        "LabApp.expose_app_in_browser": True,  # Scripts and tests drive the page through it.
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    with warnings.catch_warnings(record=True):  # Jupyter trips its own deprecation warnings.
        server = LabApp.initialize_server(argv=arguments, config=config)
    token = server.identity_provider.token
    url = server.connection_url + page + (f"?token={quote(token)}" if token else "")
    server.io_loop.add_callback(ready, url)
    on_stop(lambda: server.stop(from_signal=True))
    server.start()
