"""What a game at a table leaves behind: Stats, a rating, the download, and nothing on deletion."""

import re

from tests.support.databases import count, rows
from tests.support.players import PASSWORD
from tests.support.tables import Sitter, on_turn, play_until, started
from tests.support.tools import in_node
from uo.models import Table, TableResult
from uo.scoring.ratings.glicko import START, Rating
from uo.tables import results, store
from uo.tables.euchre.match import EuchreMatch

STATS = "/games/euchre/stats/"
QUICK = {"bots": "easy", "game_points": 5}


def tiles(client):
    found = re.findall(r'data-tile="(\w+)"><strong>(\d+)', client.get(STATS).text)
    return {name: int(value) for name, value in found}


def test_each_account_gets_one_result_and_its_stats_agree_with_a_guests(app, ada, bo, guest):
    assert re.search(r'id="no-games" class="empty" >.*?Play Euchre', ada.get(STATS).text, re.DOTALL)
    people = started([ada.client, bo.client, guest], **QUICK)
    play_until(people)
    theirs = [person.view["result"] for person in people]

    stored = rows(app, TableResult)
    assert [results.as_json(each) for each in stored] == theirs[:2]
    assert [each.rating > START for each in stored] == [theirs[0]["w"], not theirs[0]["w"]]
    assert theirs[2]["place"] == theirs[0]["place"] == 3 - theirs[1]["place"]

    left = Sitter.create(ada.client).post("leave").json["result"]
    assert (left["place"], left["w"]) == (2, False)
    own = ["made", "euchred", "loners"]
    script = "uo/static/kit/scoring/table-results.js"
    [in_a_browser] = in_node(script, "tableFigures", [[[theirs[0], left], own]])
    assert tiles(ada.client) == {"place1": 0} | in_a_browser
    assert "provisional, 3 games to go" in ada.get(STATS).text


def test_a_stronger_partner_makes_a_win_worth_less():
    own, even = Rating(1500, 100), Rating(1500, 60)
    alike, carried = (
        results.after_team_game(own, [own, partner], [even, even], is_won=True)
        for partner in (even, Rating(1900, 60))
    )
    assert alike.value > carried.value > own.value


def test_a_hint_keeps_a_win_from_raising_the_rating_but_not_a_loss_from_lowering_it(
    app, ada, monkeypatch
):
    winner, loser = (on_turn([Sitter.create(ada.client, **QUICK)])[0] for _ in range(2))
    assert [each.post("hint").status_code for each in (winner, loser)] == [200, 200]
    with monkeypatch.context() as patch:
        patch.setattr(EuchreMatch, "winning_team", 0)
        winner.act(winner.view)
    loser.post("leave")

    won, lost = rows(app, TableResult)
    assert (won.is_won, won.rating) == (True, START)
    assert lost.rating < START


def test_abandoning_a_game_that_one_has_played_in_is_a_loss(app, ada, bo, guest, clock):
    played, view = on_turn([Sitter.create(ada.client)])
    played.act(view)
    Sitter.create(bo.client)

    clock.shift(store.IDLE_LIFE * 2)
    Sitter.create(guest)

    assert [(each.user_id, each.is_won) for each in rows(app, TableResult)] == [(ada.id, False)]
    assert count(app, Table) == 1


def test_the_download_has_results_and_seats_but_no_card(ada):
    Sitter.create(ada.client).post("leave")
    playing = Sitter.create(ada.client)

    reply = ada.get("/accounts/data/")

    assert reply.json["table_results"][0].items() >= {"game": "euchre", "w": False}.items()
    assert reply.json["seats"] == [{"kind": "euchre", "status": "playing", "seat": 0}]
    assert not re.search(r"\b[9TJQKA][CDHS]\b", reply.text)
    assert playing.token not in reply.text


def test_a_bot_takes_the_seat_of_a_deleted_account(app, ada, guest):
    Sitter.create(ada.client)
    gone, friend = started([ada.client, guest], **QUICK)
    play_until([gone, friend], lambda view: view["turn"] == 0)

    ada.post("/accounts/delete/", data={"password": PASSWORD})

    assert gone.get().status_code == 403
    assert friend.view["seats"][0]["bot"]
    assert play_until([friend])[1]["result"]
    assert (count(app, Table), count(app, TableResult)) == (1, 0)


def test_euchre_is_on_the_hub_but_not_among_the_dailies_and_can_be_switched_off(guest, make_app):
    assert '<li data-game="euchre" class="if-online">' in guest.get("/").text
    assert "euchre" not in guest.get("/dailies/").text
    without = make_app(GAMES=("hashi",)).test_client()
    assert "euchre" not in without.get("/").text
    assert without.post("/games/euchre/api/tables/").status_code == 404
