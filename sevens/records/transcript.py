"""Formats a record as readable text."""

from collections.abc import Iterator, Mapping, Sequence

from sevens.engine.actions import Action, Cancelled, Created, Joined, Left, Passed, Played, Resigned
from sevens.engine.cards import in_deck_order
from sevens.engine.deal import Deal
from sevens.engine.effects import DealEnded, Dealt, Effect, Forfeited, GameEnded, WentOut
from sevens.engine.game import Game
from sevens.engine.table import draw
from sevens.engine.times import format_time
from sevens.engine.view import own_view
from sevens.records.quoting import shortened
from sevens.records.records import Record

_INDENT = " " * 6
_LONGEST_NAME = 40


def transcript(record: Record, up_to: int | None, remarks: Mapping[int, str]) -> Iterator[str]:
    """Yield the lines, with the position at each deal's start and the end. May raise `BadLog`."""
    # The keys are shortened, because a huge id would otherwise be compared at every event.
    names = {shortened(player): name for player, name in record.names.items()}
    before: Game | None = None
    labels: list[str] = []
    for event, game in record.steps():
        labels_before = labels
        if before is None or game.seats is not before.seats:
            labels = [_label(seat, taken, names) for seat, taken in enumerate(game.seats)]
        about = labels_before if isinstance(event.action, Left) else labels
        told = _action(event.action, before or game, about, names) + remarks.get(event.version, "")
        yield f"{event.version:>4}  {format_time(event.at)[:19].replace('T', ' ')}  {told}"
        for effect in event.effects:
            yield from (_INDENT + line for line in _effect(effect, labels, game))
        is_last = event.version in (up_to, record.length)
        if is_last or any(isinstance(effect, Dealt) for effect in event.effects):
            yield from ((_INDENT + line).rstrip() for line in _position(game, labels))
        if is_last:
            return
        before = game


def _label(seat: int, taken: Joined | None, names: Mapping[str, str]) -> str:
    if taken is None:
        return f"seat {seat}"
    occupant = _name(taken.player, names) if taken.player else f"{shortened(taken.bot or '')} bot"
    return f"seat {seat} ({occupant})"


def _name(player: str, names: Mapping[str, str]) -> str:
    return shortened(names.get(shortened(player), player), _LONGEST_NAME)


def _id(player: str | None) -> str:
    """The id goes at the end of its line, where no name can imitate it."""
    return f"  [id {shortened(player)}]" if player else ""


def _action(action: Action, before: Game, labels: Sequence[str], names: Mapping[str, str]) -> str:
    match action:
        case Created(game, host, rules, turn_seconds):
            passes = "unlimited" if rules.passes is None else rules.passes
            house = (f", {name} {value}".lower() for name, value in rules.house_settings().items())
            return (
                f"{_name(host, names)} creates game {shortened(game)}: deals {rules.deals}, "
                f"passes {passes}, chips {list(rules.chips)}{''.join(house)}, "
                f"{turn_seconds} seconds a turn{_id(host)}"
            )
        case Joined(seat, player, entropy=entropy):
            added = f" with entropy {entropy!r}" if entropy else ""
            return f"{labels[seat]} joins{added}{_id(player)}"
        case Left(seat, by):
            leaver = labels[seat]
            return f"{leaver} leaves" if by == "player" else f"{leaver} is removed by the host"
        case Cancelled(by):
            return f"the {by} cancels the game"
        case Played(seat, card, by):
            return f"{labels[seat]} plays {card}{_by(by)}"
        case Passed(seat, by):
            own = own_view(before, seat)
            held = (
                f"  [could have played {' '.join(own['playable'])}]"
                if own and own["playable"]
                else ""
            )
            return f"{labels[seat]} passes{_by(by)}{held}"
        case Resigned(seat, by):
            return f"{labels[seat]} resigns{_by(by)}"


def _by(by: str) -> str:
    return "" if by == "player" else f", by {by}"


def _effect(effect: Effect, labels: Sequence[str], game: Game) -> Iterator[str]:
    match effect:
        case WentOut(seat):
            yield f"{labels[seat]} is out"
        case Forfeited(seat, cards):
            yield f"{labels[seat]} forfeits {' '.join(cards)}"
        case Dealt(deal):
            yield f"Deal {deal} begins"
        case DealEnded(deal, order, kept, penalties, chips):
            yield f"Deal {deal} ends"
            for seat in order:
                score = f"penalty {penalties[seat]}, chips {chips[seat]:+}"
                yield f"  {labels[seat]}: {score}  {' '.join(kept[seat])}".rstrip()
        case GameEnded(penalties, chips, places):
            yield "The game ends"
            players = {seat: player for player, seat in game.players.items()}
            for seat in sorted(range(len(places)), key=places.__getitem__):
                score = f"penalty {penalties[seat]}, chips {chips[seat]:+}"
                score += ", resigned" * (seat in game.resigned)
                yield f"  {places[seat]}. {labels[seat]}: {score}{_id(players.get(seat))}"


def _position(game: Game, labels: Sequence[str]) -> Iterator[str]:
    deal = game.deal
    if deal is None:
        return
    yield from ("", *draw(deal.table).splitlines(), "")
    for seat in game.rules.seat_numbers:
        yield f"{'>' if seat == game.turn else ' '} {labels[seat]}: {_hand(deal, seat)}"
    yield ""


def _hand(deal: Deal, seat: int) -> str:
    if not deal.hand_sizes[seat]:
        return "no cards"
    if deal.hands is None:
        return f"{deal.hand_sizes[seat]} in hand, hidden until the deal ends"
    return " ".join(in_deck_order(deal.hands[seat]))
