"""People at a Euchre table, who use its API as a program would."""

API = "/games/euchre/api/tables/"


class Sitter:
    def __init__(self, client, table, token):
        self.client, self.table, self.token = client, table, token

    @classmethod
    def create(cls, client, **fields):
        made = client.post(API, json=fields).json
        return cls(client, made["table"], made["token"])

    def bring(self, client, **fields):
        """Seat somebody else at this table."""
        token = client.post(f"{API}{self.table}/sit/", json=fields).json["token"]
        return Sitter(client, self.table, token)

    def get(self, path=""):
        return self.client.get(f"{API}{self.table}/{path}", headers={"X-Seat": self.token})

    def post(self, path, **fields):
        headers = {"X-Seat": self.token}
        return self.client.post(f"{API}{self.table}/{path}/", json=fields, headers=headers)

    @property
    def view(self):
        return self.get().json

    def act(self, view, action=None):
        return self.post("act", version=view["version"], action=action or view["legal"][0])


def started(clients, **options):
    """Seat a person for each client, from seat 0 on, and start."""
    host = Sitter.create(clients[0], invite=True, **options)
    people = [host, *(host.bring(client) for client in clients[1:])]
    assert host.post("start").status_code == 200
    return people


def play_until(people, is_done=lambda view: view["over"]):
    """Have each take their first legal action. Return who saw the end, and their view."""
    for _ in range(2000):
        for person in people:
            if is_done(view := person.view):
                return person, view
            if view["legal"]:
                assert person.act(view).status_code == 200
    raise AssertionError("The game went on for ever.")


def on_turn(people):
    return play_until(people, lambda view: view["legal"])
