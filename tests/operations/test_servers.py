from tests.support.servers import Client


def test_a_real_server_keeps_the_clock_and_signs_up(servers, database_url):
    client = Client(servers.start(database_url)).sign_up("Ada")
    reply = client.get("/games/hashi/api/daily/").json
    assert reply["date"] == "2026-12-25"
    assert 11 * 3600 < reply["ends_in"] <= 12 * 3600
    client.server.kill_workers()
    assert client.get("/accounts/api/session/").json["ok"]
