"""UO, a self-hosted site of daily logic puzzles."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from uo.lib import old_names

if TYPE_CHECKING:
    from flask import Flask

old_names.install()


def create_app(overrides: Mapping[str, Any] | None = None) -> Flask:
    """Build the site from the environment, with `overrides` laid over its config."""
    # Imported late, so that `uo.engines` can be used without loading Flask.
    from uo.app import build_app

    return build_app(overrides or {})
