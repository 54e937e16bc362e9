"""The parts of a game's state that lie in the campaign's own tables."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from palantir.campaigns.columns import Shape
from palantir.campaigns.models import Campaign, Prompt
from palantir.campaigns.rows import State, Stored, rows_of

T = TypeVar("T")


def prompts_table(prompts: Callable[[State], Mapping[str, T]], shape: Shape[T]) -> Stored[State]:
    return Stored(Prompt, prompts, lambda prompt: {"data": shape.columns(prompt)})


def prompts_of(campaign: Campaign, shape: Shape[T]) -> dict[str, T]:
    return {row["id"]: shape.read(row["data"]) for row in rows_of(Prompt, campaign.id)}


def options_table(shape: Shape[Any]) -> Stored[Any]:
    """For a state whose `id` is its campaign's, and whose rules can change its `options`."""
    return Stored(
        Campaign,
        lambda table: {table.id: table.options},
        lambda options: {"options": shape.columns(options)},
    )


def options_of(campaign: Campaign, shape: Shape[T]) -> T:
    """Read afresh: a step or an undo may have changed them since `campaign` was."""
    return shape.read(Campaign.objects.values_list("options", flat=True).get(id=campaign.id))
