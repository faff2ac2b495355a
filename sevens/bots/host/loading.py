"""Finds a bot's function, in the layouts that people use, and says how to cure the others."""

import inspect
import sys
from collections.abc import Callable
from functools import reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

_MAIN_GUARD = 'Put what should not run at import under `if __name__ == "__main__":`.'


class NotAFunction(Exception):
    pass


def load(target: str, folder: str | None) -> Callable[..., object]:
    """Import what `file.py:name` or `module:name` names. Imports look in `folder` first."""
    source, _, name = target.rpartition(":")
    sys.argv = [source]  # A bot may parse its arguments while it is imported.
    if folder is None:
        return getattr(import_module(source), name)  # type: ignore[no-any-return]
    sys.path.insert(0, str(Path(folder).resolve()))
    sys.path.append(str(Path.cwd()))
    # A bot may have a module of its own that is named `sevens`.
    for ours in [each for each in sys.modules if each.partition(".")[0] == "sevens"]:
        del sys.modules[ours]
    module = _run_file(Path(source).resolve()) if source.endswith(".py") else import_module(source)
    return _taking_two_arguments(_find(module, name), name)


def cure_for(error: BaseException) -> str:
    match error:
        case SystemExit() | EOFError():
            return f"It has no arguments and no standard input here. {_MAIN_GUARD}"
        case ModuleNotFoundError():
            return (
                f"Install it for {sys.executable}, or name its folder in PYTHONPATH. "
                "A bot that has its own environment can run as a command."
            )
        case ImportError() if "relative import" in str(error):
            return "Add an empty __init__.py to its folder."
        case AttributeError() if "__main__" in str(error):
            return "Define the pickled class in a module of its own, and save the pickle again."
        case FileNotFoundError():
            return (
                f"It runs in {Path.cwd()}. "
                "For a file beside the bot, write Path(__file__).parent / name."
            )
    return ""


def _run_file(file: Path) -> ModuleType:
    root = file.parent
    while (root / "__init__.py").is_file() and root != root.parent:
        root = root.parent
    parts = [part for part in file.relative_to(root).with_suffix("").parts if part != "__init__"]
    sys.path.insert(1, str(root))
    # A file such as random.py must not take the place of a module that is in use.
    is_free = parts[0] not in sys.modules and not any("." in part for part in parts)
    if is_free and root != file.parent:
        # The package comes first, or a file in it that has the package's name would hide it.
        sys.path.insert(0, str(root))
        return import_module(".".join(parts))
    spec = spec_from_file_location(file.stem if is_free and len(parts) == 1 else "__bot__", file)
    assert spec and spec.loader
    # A pickle that the file saved while it ran as a script looks for its classes in `__main__`.
    module = sys.modules[spec.name] = sys.modules["__main__"] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _find(module: ModuleType, name: str) -> Any:
    try:
        return reduce(getattr, name.split("."), module)
    except AttributeError as error:
        own = [
            each
            for each, value in vars(module).items()
            if inspect.isfunction(value) and value.__module__ == module.__name__
        ]
        raise NotAFunction(f"{error}. Its functions are: {', '.join(own) or 'none'}.") from None


def _taking_two_arguments(function: Any, name: str) -> Callable[..., object]:
    if inspect.isclass(function) or not callable(function):
        raise NotAFunction(
            f"{name} is not a function. For a class, add `bot = Bot()`, and name bot.choose."
        )
    if inspect.iscoroutinefunction(function):
        raise NotAFunction(f"{name} is async. Name a plain function that calls asyncio.run on it.")
    parameters = inspect.signature(function).parameters
    # In `choose(view, epsilon=0.1)`, the second parameter is not meant for the events.
    has_setting = any(isinstance(p.default, int | float | str) for p in [*parameters.values()][1:2])
    if _accepts(function, "view", "events") and not has_setting:
        if "self" in parameters:
            raise NotAFunction(f"{name} needs an object. Add `bot = Bot()`, and name bot.choose.")
        return function  # type: ignore[no-any-return]
    if _accepts(function, "view"):
        return lambda view, events: function(view)
    raise NotAFunction(
        f"{name} must take (view, events). For a method, add `bot = Bot()`, and name bot.choose."
    )


def _accepts(function: Callable[..., object], *arguments: str) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    return True
