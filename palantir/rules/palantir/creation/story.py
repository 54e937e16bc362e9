"""Traits, desires and the rest of what guides a player."""

from dataclasses import dataclass

from palantir.rules.names import Text, spellings


@dataclass(frozen=True, slots=True, kw_only=True)
class Story:
    """None of it changes a roll."""

    trait: Text = ""
    foreign_trait: Text = ""
    desire: Text = ""
    foreign_desire: Text = ""
    personality: Text = ""
    goal: Text = ""
    arc: Text = ""


# By line, the table that it is rolled on.
STORY_TABLES = {
    "trait": "traits",
    "foreign_trait": "traits",
    "desire": "desires",
    "foreign_desire": "desires",
    "personality": "personalities",
    "goal": "goals",
    "arc": "arcs",
}


def contradictions(story: Story) -> list[str]:
    """The foreign trait or desire, if it is the very one that fits."""
    pairs = {
        "foreign_trait": (story.trait, story.foreign_trait),
        "foreign_desire": (story.desire, story.foreign_desire),
    }
    return [
        line
        for line, (fitting, foreign) in pairs.items()
        if fitting and set(spellings(fitting)) & set(spellings(foreign))
    ]
