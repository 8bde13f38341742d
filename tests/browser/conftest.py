import pytest


@pytest.fixture
def database_kind():
    """What a browser does is the same on either database."""
    return "sqlite"
