"""Reaching the database: connections, migrations, and what SQLite and Postgres spell apart."""
