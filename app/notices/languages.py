"""The wording of chat lines, from the catalogues that the web client uses too."""

import json
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parents[1] / "web/languages"

LANGUAGES = sorted(file.stem for file in _FOLDER.glob("*.json"))
DEFAULT_LANGUAGE = "en"


def translate(language: str, key: str, **values: object) -> str:
    message = _catalogue(language)[key]
    if isinstance(message, dict):
        message = message.get("one" if values["count"] == 1 else "other", message["other"])
    return str(message).format_map(values)


@cache
def _catalogue(language: str) -> Any:
    file = _FOLDER / f"{language if language in LANGUAGES else DEFAULT_LANGUAGE}.json"
    return json.loads(file.read_bytes())
