"""Between the rules' dataclasses and table columns of the same names."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from django.db import models
from pydantic import TypeAdapter

T = TypeVar("T")


class Shape(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self.adapter = TypeAdapter(kind)

    def read(self, columns: Any) -> T:
        return self.adapter.validate_python(columns)

    def columns(self, thing: T, without: Iterable[str] = ()) -> dict[str, Any]:
        """Reads them back too: a row that could not be loaded would lock its table out of play."""
        columns = self.adapter.dump_python(thing, mode="json")
        self.read(columns)
        return {name: value for name, value in columns.items() if name not in without}


def one_of(name: str, column: str, values: Iterable[object]) -> models.CheckConstraint:
    plain = [value if isinstance(value, int) else str(value) for value in values]
    return models.CheckConstraint(name=name, condition=models.Q(**{f"{column}__in": plain}))
