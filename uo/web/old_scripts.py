"""Keeping the scripts in `uo.lib.moves` importable by their released paths."""

import posixpath

from uo.lib.moves import SCRIPT_NAMES, SCRIPTS


def forwarder(old_path: str) -> str:
    """Write a module that passes on what the moved one exports, under the old names too.

    Unlike a redirect, it leaves a page with one instance of the module, and suits a static host.
    """
    target = "./" + posixpath.relpath(SCRIPTS[old_path], posixpath.dirname(old_path))
    renamed = (f"{{ {new} as {old} }}" for old, new in SCRIPT_NAMES.get(old_path, {}).items())
    return "".join(f'export {names} from "{target}";\n' for names in ("*", *renamed))
