"""A Jupyter server extension that puts the dashboard at `truc`, under each user's own address.

Voilà renders only what lies in the user's folder, and a pupil's folder has no dashboard.
"""

from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.utils import url_path_join
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from truc_widget.hosting.voila import settings


class _PackagedPage(TornadoVoilaHandler):  # type: ignore[misc]
    @property
    def contents_manager(self) -> FileContentsManager:
        return FileContentsManager(root_dir=str(settings.DASHBOARD.parent))


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    config = Config()  # Our own, so that the users' other Voilà pages stay as they are.
    settings.use_template(config)
    voila = VoilaConfiguration(config=config)
    options = {
        "notebook_path": settings.DASHBOARD.name,
        "template_paths": collect_template_paths(["voila", "nbconvert"], voila.template),
        "config": config,
        "voila_configuration": voila,
    }
    route = url_path_join(server.base_url, "truc")
    server.web_app.add_handlers(".*$", [(route, _PackagedPage, options)])
