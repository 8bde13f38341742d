"""Real databases for tests, each a quick copy of one that was migrated once."""

import shutil
import uuid

from jinja2 import BytecodeCache
from sqlalchemy import NullPool, create_engine, func, make_url, select
from werkzeug.routing import Rule

from uo import create_app
from uo.db import migrating
from uo.models import db

KEY = "example-key-shared"


class _CompiledTemplates(BytecodeCache):
    """Compiling is most of what a new app's first pages cost, so every app shares the results."""

    def __init__(self):
        self.by_source = {}

    def load_bytecode(self, bucket):
        bucket.code = self.by_source.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.by_source[bucket.key, bucket.checksum] = bucket.code


_compiled_templates = _CompiledTemplates()
_compile_rule = Rule.compile
_compiled_rules = {}


def _compile_rule_once(rule):
    """Werkzeug parses each route and compiles two functions, which is most of building an app."""
    key = (rule.rule, repr(rule.defaults))
    if key not in _compiled_rules:
        _compile_rule(rule)
        builders = (rule._build.__func__, rule._build_unknown.__func__)
        _compiled_rules[key] = (rule._parts, rule._trace, rule._converters, builders)
    rule._parts, rule._trace, rule._converters, builders = _compiled_rules[key]
    rule.arguments |= rule._converters.keys()
    rule._build, rule._build_unknown = (builder.__get__(rule) for builder in builders)


Rule.compile = _compile_rule_once


def configured_app(url, **overrides):
    quick_hash = "pbkdf2:sha256:1"
    config = {"SECRET_KEY": KEY, "DATABASE_URL": url, "PASSWORD_HASH_METHOD": quick_hash}
    app = create_app(config | {"TESTING": True} | overrides)
    app.jinja_env.bytecode_cache = _compiled_templates
    return app


def migrated(url):
    with configured_app(url).app_context():
        migrating.migrate()
    return url


def rows(app, table):
    with app.app_context():
        return db.session.scalars(select(table).order_by(*table.__table__.primary_key)).all()


def count(app, table):
    with app.app_context():
        return db.session.scalar(select(func.count()).select_from(table))


class Sqlite:
    def __init__(self, folder):
        self.folder = folder
        self.template = migrated(self.create_empty())

    def create_empty(self):
        return f"sqlite:///{self.folder / uuid.uuid4().hex}"

    def create(self):
        url = self.create_empty()
        shutil.copy(make_url(self.template).database, make_url(url).database)
        return url

    def drop(self, url):
        for path in self.folder.glob(f"{url.rpartition('/')[2]}*"):
            path.unlink()


class Postgres:
    def __init__(self, url):
        self.url = make_url(url).set(drivername="postgresql+psycopg")
        self.engine = create_engine(self.url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
        self.template = migrated(self.create_empty())

    def _run(self, statement):
        with self.engine.connect() as connection:
            connection.exec_driver_sql(statement)

    def _copy(self, template):
        name = f"uo_test_{uuid.uuid4().hex}"
        self._run(f"CREATE DATABASE {name} TEMPLATE {template} ENCODING 'UTF8'")
        return self.url.set(database=name).render_as_string(hide_password=False)

    def create_empty(self):
        return self._copy("template0")

    def create(self):
        return self._copy(make_url(self.template).database)

    def drop(self, url):
        self._run(f"DROP DATABASE {make_url(url).database} WITH (FORCE)")
