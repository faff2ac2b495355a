"""Seeds the global random generators that bots use, whenever a bot may import them."""

import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_SEED_FUNCTIONS = {"numpy.random": "seed", "torch": "manual_seed"}


class Seeder:
    """It is also an import hook, since a bot can draw a number right after its `import`."""

    def __init__(self) -> None:
        sys.meta_path.insert(0, self)
        self.seed(0)

    def seed(self, seed: int) -> None:
        self._seed = seed
        random.seed(seed)
        for name, function in _SEED_FUNCTIONS.items():
            if module := sys.modules.get(name):
                getattr(module, function)(seed)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in _SEED_FUNCTIONS else None
        if spec and spec.loader:
            loader: Any = spec.loader
            run = loader.exec_module

            def run_and_seed(module: ModuleType) -> None:
                run(module)
                getattr(module, _SEED_FUNCTIONS[name])(self._seed)

            loader.exec_module = run_and_seed
        return spec
