"""A whole site in one file, which either kind of database can write and read."""

from uo.ops.backup.format import Header
from uo.ops.backup.restoring import restore
from uo.ops.backup.saving import save

__all__ = ["Header", "restore", "save"]
