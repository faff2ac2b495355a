"""A file's own text can be of any length, so only its start is ever repeated."""

LONGEST_REASON = 400


def shortened(text: str, longest: int = 64) -> str:
    return text if len(text) <= longest else f"{text[:longest]}..."
