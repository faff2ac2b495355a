"""One error type for each way in which an event can be wrong."""


class IllegalEvent(Exception):
    """The rules do not allow this event here."""


class MalformedEvent(IllegalEvent):
    """The event does not have the fields of its type."""


class BadSetting(IllegalEvent):
    """One of the rules' settings does not go with the others."""

    def __init__(self, setting: str, advice: str) -> None:
        super().__init__(f"{setting} {advice}")
        self.setting = setting
        self.advice = advice


class UnsupportedRuleset(Exception):
    """The game is played under rules that this engine does not know. It may well be sound."""

    def __init__(self, ruleset: str) -> None:
        super().__init__(f"this program does not know the ruleset {ruleset!r}")


class GameNotWaiting(IllegalEvent):
    pass


class GameNotPlaying(IllegalEvent):
    pass


class SeatTaken(IllegalEvent):
    pass


class AlreadyJoined(IllegalEvent):
    pass


class SeatResigned(IllegalEvent):
    pass


class NotYourTurn(IllegalEvent):
    pass


class MustPlay(IllegalEvent):
    pass


class CardNotInHand(IllegalEvent):
    pass


class CardNotPlayable(IllegalEvent):
    pass
