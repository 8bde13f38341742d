"""Runs migrations, which only go forward."""

from alembic import context
from sqlalchemy import Connection

from uo.db import schema
from uo.models import Base


def run(connection: Connection) -> None:
    before = schema.revision(connection)
    context.configure(connection, target_metadata=Base.metadata, render_as_batch=True)
    context.run_migrations()
    if schema.revision(connection) != before:
        schema.refuse_orphans(connection)


if under_way := context.config.attributes.get("connection"):
    run(under_way)
else:
    with schema.change() as own_turn:
        run(own_turn)
