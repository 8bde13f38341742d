"""A daily's field in the order of its board, and unranked solves off the boards."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    _tally_fields_by_sort_key()
    _take_unranked_solves_off_the_boards()


def _tally_fields_by_sort_key() -> None:
    op.add_column("results", sa.Column("field_sort_key", sa.Integer))
    op.create_table(
        "field_sort_keys",
        sa.Column("daily_id", sa.Integer, sa.ForeignKey("dailies.id"), primary_key=True),
        sa.Column("sort_key", sa.Integer, primary_key=True),
        sa.Column("entrants", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute("""
        UPDATE results SET field_sort_key = CASE
            WHEN outcome <> 'solved' THEN 2147483647
            WHEN timing <> 'verified' THEN 20000000
            WHEN hints > 0 THEN 10000000 + seconds
            ELSE seconds
        END
        WHERE field_seconds IS NOT NULL
    """)
    op.execute("""
        INSERT INTO field_sort_keys (daily_id, sort_key, entrants)
        SELECT daily_id, field_sort_key, count(*) FROM results
        WHERE field_sort_key IS NOT NULL GROUP BY daily_id, field_sort_key
    """)


def _take_unranked_solves_off_the_boards() -> None:
    is_unranked = "result_id IN (SELECT id FROM results WHERE timing = 'unranked')"
    op.execute(f"""
        UPDATE tallies SET players = players - (
            SELECT count(*) FROM standings
            WHERE board = tallies.board AND merit = tallies.merit AND is_listed AND {is_unranked}
        )
        WHERE merit = 20000000 AND board IN (SELECT board FROM standings WHERE {is_unranked})
    """)
    op.execute(f"DELETE FROM standings WHERE {is_unranked}")
