"""A club with members, and its standings worked out afresh from records."""

from collections import defaultdict

from openskill.models import BradleyTerryFull

from tests.support.client import Table


class Club:
    """The first member is its organiser."""

    def __init__(self, client, size, **settings):
        self.members = [client.new_player(f"Member {number}") for number in range(size)]
        self.organiser, self.by_id = self.members[0], {each.id: each for each in self.members}
        settings = {"name": "Thursdays", "rules": {"deals": 1}} | settings
        created = self.organiser.post("/v1/clubs", **settings).ok
        self.id, self.code = created["id"], created["join_code"]
        self.path = f"/v1/clubs/{self.id}"
        for member in self.members[1:]:
            assert member.post(f"{self.path}/join", join_code=self.code).ok

    def start_round(self):
        """Start a round, and return the views of its games."""
        ids = self.organiser.post(f"{self.path}/rounds").ok["games"]
        return [self.organiser.get(f"/v1/games/{id}").ok for id in ids]

    def seat(self, view):
        """Have everyone who is invited to a game join it."""
        people = [self.by_id[id] for id in invited_in(view) if id]
        return Table.of(f"/v1/games/{view['id']}", people)

    def begin(self, *people):
        bots = ["random"] * (4 - len(people))
        created = people[0].post(
            "/v1/games", club=self.id, bots=bots, invite=[p.id for p in people]
        )
        return self.seat(created.ok)

    def play_quickly(self, *people):
        """Play a game in which all the people resign."""
        table = self.begin(*people)
        for person in people:
            assert person.post(f"{table.path}/resign").ok
        return table

    def play_to_win(self, *people):
        """Play a game in which all but the last of the people resign."""
        return self.finish(self.begin(*people), losers=people[:-1])

    @staticmethod
    def finish(table, losers=()):
        for person in losers:
            assert person.post(f"{table.path}/resign").ok
        for person in table.players.values():
            person.put(f"{table.path}/plan", deal=1, cards=[], fallback="bot", every_deal=True)
        table.finish()
        return table

    def standings(self, query=""):
        return self.organiser.get(f"{self.path}/standings?{query}").ok["items"]


def invited_in(view):
    return [seat["reserved_for"] and seat["reserved_for"]["id"] for seat in view["seats"]]


def standings_from(records):
    """Reads only the records' JSON, and shares no code with the server but the rating library."""
    model, ratings, results = BradleyTerryFull(), {}, defaultdict(list)
    for record in sorted(records, key=lambda record: (record["events"][-1]["at"], record["game"])):
        events = record["events"]
        ends = [effect for effect in events[-1]["effects"] if effect["type"] == "game_ended"]
        seated = {event["seat"]: event["player"] for event in events if event["type"] == "joined"}
        people = {seat: player for seat, player in seated.items() if player}
        if not ends or len(people) < 2:
            continue
        places, penalties = ends[0]["places"], ends[0]["penalties"]
        resigned = {event["seat"] for event in events if event["type"] == "resigned"}
        places = [len(places) if seat in resigned else place for seat, place in enumerate(places)]
        teams = [[ratings.get(player, model.rating())] for player in people.values()]
        rated = model.rate(teams, ranks=[places[seat] for seat in people])
        for (seat, player), (rating,) in zip(people.items(), rated, strict=True):
            ratings[player] = rating
            win = (places[seat] == 1) / max(1, places.count(1))
            results[player].append(
                (win, places[seat], penalties[seat] / events[0]["rules"]["deals"])
            )
    rows = []
    for player, own in results.items():
        wins, places, penalties = map(sum, zip(*own, strict=True))
        rating = ratings[player]
        rows.append(
            {"player": player, "games": len(own), "wins": wins, "mean_place": places / len(own)}
            | {"mean_penalty": penalties / len(own), "rating": rating.ordinal()}
            | {"mu": rating.mu, "sigma": rating.sigma}
        )
    return sorted(rows, key=lambda row: (-row["rating"], row["player"]))
