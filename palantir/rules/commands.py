"""Turns a command into a call of the rule of that name, whose signature says what it accepts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar, get_args

from annotated_types import MaxLen
from pydantic import BaseModel, BeforeValidator, PlainValidator, ValidationError, create_model

from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.rules.step import Command, Step

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Rule = TypeVar("Rule", bound=Callable[..., None])


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


# A field that a form may send any number of times.
Many = Annotated[tuple[T, ...], MaxLen(limits.COMBATANTS * 2), BeforeValidator(_listed)]

# Marks a dataclass whose fields stand among the command's own arguments.
SPREAD = object()


def found_by(look_up: Callable[[Any, str], object]) -> PlainValidator:
    """Marks an argument that arrives as an id, and reaches the rule as the thing that it names."""
    return PlainValidator(lambda value, info: look_up(info.context, str(value)))


def _require_storable(value: object, field: str = "") -> None:
    """A command is kept to be run again, arguments that its rule ignores included."""
    if isinstance(value, str):
        if unfit := re.search(r"[\0\ud800-\udfff]", value):
            raise Refusal("null_character" if unfit[0] == "\0" else "invalid", field=field)
    elif isinstance(value, dict):
        for key, inner in value.items():
            _require_storable(key, field)
            _require_storable(inner, field or key)
    elif isinstance(value, list | tuple):
        for inner in value:
            _require_storable(inner, field)


@dataclass
class Registered:
    rule: Callable[..., None]
    gm_only: bool

    @cached_property
    def parameters(self) -> list[Parameter]:
        return list(signature(self.rule).parameters.values())[1:]

    @cached_property
    def schema(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default)
            for each in self.parameters
        }
        return create_model(self.rule.__name__, **fields)

    def read(self, step: Step, args: dict[str, Any]) -> dict[str, Any]:
        _require_storable(args)
        given = {name: value for name, value in args.items() if value != ""}
        spread = {
            each.name: given for each in self.parameters if SPREAD in get_args(each.annotation)
        }
        return dict(checked(self.schema, given | spread, step))


class Commands:
    """One game's rules that a person can call for."""

    def __init__(self) -> None:
        self.registered: dict[str, Registered] = {}

    def anyone(self, rule: Rule) -> Rule:
        self.registered[rule.__name__] = Registered(rule, gm_only=False)
        return rule

    def gm(self, rule: Rule) -> Rule:
        self.registered[rule.__name__] = Registered(rule, gm_only=True)
        return rule

    def run(self, step: Step, command: Command) -> None:
        if command.name not in self.registered:
            raise Refusal("unknown_command")
        registered = self.registered[command.name]
        if registered.gm_only:
            step.require_gm()
        step.overriding = step.actor.is_gm and bool(command.args.get("override"))
        registered.rule(step, **registered.read(step, command.args))


def checked(schema: type[M], args: dict[str, Any], step: Step | None = None) -> M:
    try:
        return schema.model_validate(args, context=step)
    except ValidationError as error:
        raise refusal_for(error) from error


def refusal_for(error: ValidationError) -> Refusal:
    """The first thing wrong with some input, and the field that it is in."""
    first = error.errors()[0]
    names = [part for part in first["loc"] if isinstance(part, str) and part.isidentifier()]
    field, context = names[-1] if names else "", first.get("ctx", {})
    match first["type"]:
        case "missing" | "string_too_short" | "too_short":
            return Refusal("required", field=field)
        case "string_too_long":
            return Refusal("too_long", field=field, most=context["max_length"])
        case "too_long":
            return Refusal("too_many", field=field, most=context["max_length"])
        case "int_parsing" | "int_type" | "int_from_float" | "int_parsing_size":
            return Refusal("not_a_number", field=field)
        case "greater_than_equal":
            return Refusal("too_small", field=field, least=context["ge"])
        case "less_than_equal":
            return Refusal("too_large", field=field, most=context["le"])
        case "value_error" if isinstance(cause := context["error"].args[0], Refusal):
            cause.field = field
            return cause
        case _:
            return Refusal("invalid", field=field)
