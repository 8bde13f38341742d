"""Playing time trials through the API, with the answer taken from the database."""

from datetime import timedelta
from random import Random

from uo.catalog import GAMES
from uo.engines.interface import Made
from uo.models import SealedEntry, db
from uo.ops.demo.results import move_log


def made_for(app, trial_id):
    with app.app_context():
        puzzle = db.session.get(SealedEntry, trial_id).puzzle
        return Made(puzzle.clues, puzzle.answer)


class Trial:
    """A trial that has just been started, at the game's gentlest slot."""

    def __init__(self, player, slug="hashi"):
        self.player, self.game = player, GAMES[slug]
        self.reply = player.post(f"/games/{slug}/api/trials/", json=self.game.lineup[0]._asdict())
        assert self.reply.status_code == 200, self.reply.text
        self.id = self.reply.json["trial"]
        self.api = f"/games/{slug}/api/trials/{self.id}/"
        self.page = f"/games/{slug}/trials/{self.id}/"
        self.made = made_for(player.app, self.id)

    @property
    def body(self):
        moves = move_log(self.game, self.made, 20_000, Random(1))
        return {"answer": self.made.answer, "moves": moves}

    def finish(self, **changes):
        return self.player.post(f"{self.api}finish/", json=self.body | changes)

    def give_up(self):
        return self.player.post(f"{self.api}give-up/")


def play_trial(player):
    """Solve one whose clock has run for a minute, without moving the test's own."""
    trial = Trial(player)
    with player.app.app_context():
        entry = db.session.get(SealedEntry, trial.id)
        entry.started_at -= timedelta(minutes=1)
        db.session.commit()
    assert trial.finish().json["timing"] == "verified"
