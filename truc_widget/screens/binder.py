"""Whether this Python runs on Binder, whose servers stop and never come back."""

import os
from collections.abc import Mapping


def is_on_binder(env: Mapping[str, str] = os.environ) -> bool:
    return "BINDER_LAUNCH_HOST" in env
