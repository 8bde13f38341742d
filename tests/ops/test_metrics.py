import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.players import Player
from tests.support.servers import Client
from uo.models import db
from uo.settings import BadSetting

TOKEN = "a-token-for-the-scraper=="
BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def app(make_app, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", "")  # so that it is put back afterwards
    monkeypatch.delenv("PROMETHEUS_MULTIPROC_DIR")
    return make_app(METRICS_TOKEN=TOKEN)


def scraped(client):
    """Map each sample's name and the values of its labels, in their names' order, to its value."""
    families = text_string_to_metric_families(client.get("/metrics", headers=BEARER).text)
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in families
        for sample in family.samples
    }


def test_it_is_off_without_a_token_and_shut_without_the_right_one(make_app, guest):
    assert make_app().test_client().get("/metrics", headers=BEARER).status_code == 404
    for header in ("", "Bearer", "Bearer é", f"Basic {TOKEN}", f"Bearer {TOKEN}x"):
        reply = guest.get("/metrics", headers={"Authorization": header})
        assert (reply.status_code, reply.headers["WWW-Authenticate"]) == (401, "Bearer")
    for weak in ("short", "long enough but spaced"):
        with pytest.raises(BadSetting, match="UO_METRICS_TOKEN"):
            make_app(METRICS_TOKEN=weak)


def test_no_label_is_of_a_clients_choosing(guest):
    for number in range(3):
        guest.get(f"/nowhere-{number}")
        guest.open("/", method=f"ODD{number}")
        guest.get(f"/accounts/reset/secret-{number}/")
    for slug in ("hashi", "aquarium"):
        guest.get(f"/games/{slug}/")

    samples = scraped(guest)

    assert {key[1:]: n for key, n in samples.items() if key[0] == "uo_requests_total"} == {
        ("none", "GET", "404"): 3,
        ("none", "other", "405"): 3,
        ("accounts.reset", "GET", "404"): 3,
        ("game.play", "GET", "200"): 2,
    }
    assert samples["uo_request_duration_seconds_count", "game.play"] == 2
    assert samples["uo_request_duration_seconds_sum", "game.play"] > 0


@pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])
def test_it_counts_play_and_lives_without_the_database(app, guest):
    ada = Player.sign_up(app, "Ada")
    ada.solve()
    ada.solve()
    table = guest.post("/games/euchre/api/tables/", json={"invite": True}).json["table"]
    poll = f"/games/euchre/api/tables/{table}/"
    assert guest.get(f"{poll}?after={guest.get(poll).json['version']}").status_code == 204

    samples = scraped(guest)

    assert samples["uo_solves_total", "hashi", "daily"] == 1
    assert samples["uo_sign_ups_total",] == samples["uo_players",] == 1
    assert samples["uo_live_tables", "euchre", "lobby"] == samples["uo_database_up",] == 1
    assert samples["uo_requests_total", "quiet_poll", "GET", "204"] == 1

    with app.app_context(), db.engine.begin() as connection:
        connection.exec_driver_sql("ALTER TABLE tables RENAME TO away")
    samples = scraped(guest)
    assert (samples["uo_database_up",], samples["uo_sign_ups_total",]) == (0, 1)


@pytest.mark.usefixtures("app")
def test_totals_span_gunicorns_workers_and_outlive_them(database_url, servers, tmp_path):
    def visit_until_workers_have_counted(workers):
        visits = 0
        while len(list(tmp_path.glob("uo-metrics-*/*/counter_*"))) < workers:
            assert visits < 4000, "One worker took every request"
            with ThreadPoolExecutor(8) as pool:
                visits += len(list(pool.map(Client(server).get, ["/credits/"] * 8)))
        return visits

    def counted():
        key = ("uo_requests_total", "hub.credits", "GET", "200")
        return {scraped(Client(server)).get(key) for _ in range(4)}

    server = servers.start(database_url, METRICS_TOKEN=TOKEN)
    assert server.port
    visits = visit_until_workers_have_counted(2)
    assert counted() == {visits}

    server.kill_workers()
    visits += visit_until_workers_have_counted(4)
    assert counted() == {visits}

    server.stop()
    server = servers.start(database_url, workers=1, METRICS_TOKEN=TOKEN)
    assert counted() == {None}
    assert len(list(tmp_path.glob("uo-metrics-*/*"))) == 1
