"""Which of the two texts a table plays by, and which modules of the full one."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto


class Edition(StrEnum):
    CORE = auto()
    FULL = auto()


class Module(StrEnum):
    ENDURANCE = auto()
    CHARACTERISTICS = auto()
    DEFENCES = auto()
    SEQUENCES = auto()
    FOCUS = auto()
    TRAITS = auto()
    SPECIES = auto()
    LEVELS = auto()


LETTERS = dict(zip(Module, "ABCDEFGJ", strict=True))
NEEDS = {
    Module.CHARACTERISTICS: Module.ENDURANCE,
    Module.SEQUENCES: Module.CHARACTERISTICS,
    Module.FOCUS: Module.SEQUENCES,
    Module.SPECIES: Module.TRAITS,
}


@dataclass(frozen=True, slots=True)
class Rules:
    """What is in force: `Module.FOCUS in rules`."""

    full: bool = True
    modules: frozenset[Module] = frozenset(Module)

    def __contains__(self, module: str) -> bool:
        return module in self.modules

    @property
    def has_traits(self) -> bool:
        """They are part of the core text, and a module of the full one."""
        return not self.full or Module.TRAITS in self


def in_force(edition: Edition, off: Collection[Module]) -> Rules:
    def on(module: Module) -> bool:
        return module not in off and (module not in NEEDS or on(NEEDS[module]))

    full = edition is Edition.FULL
    return Rules(full, frozenset(module for module in Module if full and on(module)))
