"""Environments for reinforcement learning. docs/rl.md describes them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sevens.rl.batch import BatchEnv
from sevens.rl.observations import ACTIONS, action_mask, encode

if TYPE_CHECKING:
    from sevens.rl.aec import SevensEnv

__all__ = ["ACTIONS", "BatchEnv", "action_mask", "encode", "env"]


def env(*, bots: Sequence[str] = (), render_mode: str | None = None, **rules: Any) -> "SevensEnv":
    """Return a PettingZoo AEC environment. `bots` are built-in levels for the last seats."""
    try:
        from sevens.rl.aec import SevensEnv
    except ModuleNotFoundError as error:
        raise ImportError("This needs PettingZoo. Install the extra: sevens-server[rl]") from error
    return SevensEnv(bots, render_mode, rules)
