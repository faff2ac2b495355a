"""Describes what a verified record or receipt proves, and what it does not."""

from collections.abc import Iterator, Sequence

from sevens.engine.game import Game
from sevens.records.receipts import Receipt

Claim = tuple[bool, str]
Claims = tuple[list[str], list[str]]
"""The claims that are proved, and the claims that are not."""


def about_record(
    game: Game,
    kept: Sequence[Receipt],
    signed: Receipt | None,
    is_key_known: bool,
    are_names_signed: bool,
) -> Claims:
    """`kept` holds the user's own receipts, sorted by version."""
    return _partition(
        *_about_play(game),
        *_about_history(game, kept, signed, is_key_known),
        *_about_deals(game),
        (True, "The names are those that the signer gave to these ids.")
        if are_names_signed
        else (False, "Names: they are not signed, so go by the ids that `sevens replay` prints."),
        (False, "That each move is what its player sent: only the server signs."),
        (False, "Who held each token, and whether the server's clock was right."),
    )


def about_receipt(receipt: Receipt, is_key_known: bool) -> Claims:
    return _partition(
        (True, "The signature holds."),
        (
            True,
            f"The signer held this game, with the hash {receipt.hash} at version "
            f"{receipt.version}. Any record with another hash there is another history.",
        ),
        _about_signer(receipt, is_key_known),
        (False, "What the moves were, or that they were legal: give a record, with --receipt."),
    )


def _partition(*found: Claim) -> Claims:
    return [text for holds, text in found if holds], [text for holds, text in found if not holds]


def _about_signer(signed: Receipt, is_key_known: bool) -> Claim:
    if is_key_known:
        return True, f"This history was signed with the key that you named, {signed.key}."
    return False, f"Who signed: the signature holds, but you did not name its key, {signed.key}."


def _about_play(game: Game) -> Iterator[Claim]:
    yield True, f"The hash chain holds through all {game.version} events."
    if not game.is_over:
        yield False, "That nothing has happened since: the game is not over in this record."
    if game.status != "playing":
        yield True, f"Every event follows the rules, and the game is {game.status}."
        return
    yield True, "Every event follows the rules, as far as the revealed secrets can show."
    yield (
        False,
        (
            f"Deal {len(game.results) + 1} is open, so it was checked against public facts "
            "only: who held its 7s, its forfeited cards and the cards played are taken on trust."
        ),
    )
    if game.rules.must_play:
        yield (
            False,
            (
                "That in this open deal each pass was made without a playable card, and that the "
                "clock played the first playable one."
            ),
        )


def _about_history(
    game: Game, kept: Sequence[Receipt], signed: Receipt | None, is_key_known: bool
) -> Iterator[Claim]:
    covered = kept[-1].version if kept else 0
    if covered:
        yield True, f"Nothing up to version {covered} has changed since your receipt for it."
    if signed:
        yield _about_signer(signed, is_key_known)
    if not covered and not is_key_known:
        yield (
            False,
            (
                "That this is the real game: without a receipt or a known key, a record is only "
                "consistent with itself."
            ),
        )
    elif not covered:
        yield False, "That the signer never told another history: only a receipt can show that."
    elif covered < game.version:
        yield False, f"That events after version {covered} are unchanged: no receipt covers them."


def _about_deals(game: Game) -> Iterator[Claim]:
    if game.results:
        yield (
            True,
            (
                f"Each ended deal ({len(game.results)}) was shuffled from the secret that the "
                "first event commits to."
            ),
        )
    if game.deal is None:
        return
    seats = [str(taken.seat) for taken in game.seats if taken and taken.entropy]
    if not seats:
        yield (
            False,
            "Fairness: no player added entropy, so the operator could have chosen the deals.",
        )
    else:
        yield (
            False,
            (
                f"That the entropy (from seat {', '.join(seats)}) was unpredictable, and the last "
                "player to join independent. If so, the operator could not have chosen the deals."
            ),
        )
