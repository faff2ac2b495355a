"""Shortens text from an untrusted file, which can be of any length, before it is printed."""

LONGEST_REASON = 400


def shortened(text: str, longest: int = 64) -> str:
    return text if len(text) <= longest else f"{text[:longest]}..."
