"""One codec for each ruleset. The engine's classes can gain fields without changing any format."""

from sevens.engine.codecs.codec import Codec
from sevens.engine.codecs.sevens_1 import SEVENS_1
from sevens.engine.codecs.sevens_2 import SEVENS_2
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.rules import HOUSE_RULES, STANDARD

CODECS = {STANDARD: SEVENS_1, HOUSE_RULES: SEVENS_2}


def codec_of(ruleset: str) -> Codec:
    if ruleset not in CODECS:
        raise UnsupportedRuleset(ruleset)
    return CODECS[ruleset]


def codec_named_in(first_event: object) -> Codec:
    """The codec of a log, given its first event as JSON."""
    match first_event:
        case {"type": "created", "rules": {"ruleset": str(ruleset)}}:
            return codec_of(ruleset)
    # The event is malformed, and reading it will say how.
    return codec_of(STANDARD)
