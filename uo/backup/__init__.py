"""A whole site in one file, which either kind of database can write and read."""

from uo.backup.format import Header
from uo.backup.restoring import restore
from uo.backup.saving import save

__all__ = ["Header", "restore", "save"]
