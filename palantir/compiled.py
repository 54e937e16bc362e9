"""Queries whose SQL is written once.

A live screen takes twenty queries, five screens refresh at each tap, and building a query costs
the ORM several times what running it costs PostgreSQL.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import connection
from django.db.models import Field, QuerySet, Subquery
from django.db.models.query import (  # type: ignore[attr-defined]
    ModelIterable,
    ValuesIterable,
    get_related_populators,
)
from django.http import Http404

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")

# Stand-ins for the arguments, which no constant in a query can be mistaken for.
FIRST_BLANK = 731_000_000_000_000


class compiled(Generic[Arguments, Row]):
    """Makes a function that gives a queryset, of models or of `values()`, give its rows instead.

    The function runs once, with stand-ins for its strings and integers: it may only pass them on
    to filters, and may not read the clock. It runs again for each set of other arguments.
    """

    def __init__(self, build: Callable[Arguments, QuerySet[Any, Row]]) -> None:
        self._statement = cache(lambda shape: _Statement(build(*shape), shape))  # type: ignore[call-arg]

    def __call__(self, *given: Arguments.args, **_: Arguments.kwargs) -> list[Row]:
        shape = tuple(_blank(place, value) for place, value in enumerate(given))
        return self._statement(shape).run(given)

    def first(self, *given: Arguments.args, **named: Arguments.kwargs) -> Row | None:
        return next(iter(self(*given, **named)), None)

    def or_404(self, *given: Arguments.args, **named: Arguments.kwargs) -> Row:
        if (row := self.first(*given, **named)) is None:
            raise Http404
        return row


class Listed(Subquery):
    """A queryset's `values()` as one column of plain JSON, which spares it a trip of its own."""

    template = "(SELECT coalesce(json_agg(listed), '[]') FROM (%(subquery)s) AS listed)"

    def __init__(self, rows: QuerySet[Any, Any]) -> None:
        super().__init__(rows, output_field=Field())


def _is_parameter(value: object) -> bool:
    return isinstance(value, str | int) and not isinstance(value, bool)


def _blank(place: int, value: Any) -> Hashable:
    if not _is_parameter(value):
        return value  # type: ignore[no-any-return]
    return str(FIRST_BLANK + place) if isinstance(value, str) else FIRST_BLANK + place


class _Statement:
    def __init__(self, queryset: Any, shape: Sequence[object]) -> None:
        self.compiler = compiler = queryset.query.get_compiler(queryset.db)
        self.sql, self.constants = compiler.as_sql()
        self.converters = compiler.get_converters([column for column, *_ in compiler.select])
        self.build = ROW_BUILDERS[queryset._iterable_class](queryset, compiler)

        blanks = [value for value in shape if _is_parameter(value)]
        self.places = [shape.index(each) if each in blanks else None for each in self.constants]
        if any(blank not in self.constants for blank in blanks):
            raise TypeError(f"An argument does not reach the query as it was given: {self.sql}")

    def run(self, given: Sequence[object]) -> list[Any]:
        parameters = [
            constant if place is None else given[place]
            for constant, place in zip(self.constants, self.places, strict=True)
        ]
        with connection.preparing_cursor() as cursor:  # type: ignore[attr-defined]
            cursor.execute(self.sql, parameters)
            rows = cursor.fetchall()
        if self.converters:
            rows = self.compiler.apply_converters(rows, self.converters)
        return [self.build(row) for row in rows]


def _as_values(queryset: Any, compiler: Any) -> Callable[[Sequence[Any]], Any]:
    names = list(queryset.query.selected or queryset.query.values_select)
    return lambda row: dict(zip(names, row, strict=True))


def _as_models(queryset: Any, compiler: Any) -> Callable[[Sequence[Any]], Any]:
    own = compiler.klass_info["select_fields"]
    names = [compiler.select[index][0].target.attname for index in own]
    related = get_related_populators(compiler.klass_info, compiler.select, queryset.db)
    model, database = queryset.model, queryset.db

    def build(row: Sequence[Any]) -> Any:
        instance = model.from_db(database, names, row[own[0] : own[-1] + 1])
        for populator in related:
            populator.populate(row, instance)
        return instance

    return build


ROW_BUILDERS = {ValuesIterable: _as_values, ModelIterable: _as_models}
