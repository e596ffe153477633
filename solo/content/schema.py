"""Turns YAML into checked types, as leniently as is safe.

A Struct's annotations are its schema. It may also declare, as class variables:
  short    the field that plain text stands for
  commas   that a line of these is split at commas, as a list of plain text is
  aliases  other spellings of its keys
A field called `line` gets the line number, and a Refusal from `__post_init__` gets the place.
"""

import re
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from solo.content.nodes import Node, read_nodes
from solo.errors import FileFault, Refusal
from solo.words import did_you_mean, key, listed

T = TypeVar("T")
MOST_TOLD = 10
_NOTHING = ("", "none", "n/a", "-", "–", "—")
_YES_OR_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class _Fault(Exception):
    def __init__(self, node: Node, cause: str, stray: str = "") -> None:
        self.line, self.cause = node.line, cause
        self.stray = stray  # The key that has no place here, if that is the fault.
        self.later: list[_Fault] = []


def read_yaml(path: Path, kind: type[T]) -> T:
    try:
        return cast(T, _convert(read_nodes(path), kind, "the file"))
    except _Fault as fault:
        later = (f"\n{FileFault(path, one.line, one.cause)}" for one in fault.later)
        raise FileFault(path, fault.line, fault.cause + "".join(later)) from None


@cache
def keys_of(kind: type[Struct]) -> dict[str, FieldInfo]:
    """The keys that a file may give for this type."""
    return {field.encode_name: field for field in fields(kind) if field.name != "line"}


def _convert(node: Node, kind: Any, what: str) -> Any:
    if kind is str:
        return _text(node, what)
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        return _convert(node, parts[0], what) if node.value else None
    if origin in (tuple, list):
        return origin(_convert(item, parts[0], what) for item in _items(node, parts[0]))
    if origin is dict:
        pairs = _pairs(node, what) if parts[1] is not int else _levels(node, what)
        return {name: _convert(value, parts[1], name) for name, _, value in pairs}
    if origin is Literal:
        return _one_of(node, {str(part): part for part in parts}, what)
    if kind is bool:
        return _one_of(node, _YES_OR_NO, what)
    if kind is int:
        text = _text(node, what).replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,9}(\.0+)?", text):
            raise _Fault(node, f'{what} should be a whole number, not "{text}".')
        return int(text.partition(".")[0])
    return _struct(node, kind, what)


def _text(node: Node, what: str) -> str:
    if isinstance(node.value, str):
        return node.value.strip()
    sign = "a colon" if isinstance(node.value, tuple) else "a bracket or dash"
    raise _Fault(node, f"{what} should be text, but {sign} splits it. Put it in double quotes.")


def _one_of(node: Node, allowed: dict[str, Any], what: str) -> Any:
    text = _text(node, what)
    if key(text) not in allowed:
        raise _Fault(node, f'{what} can be {listed(allowed, "or")}, not "{text}".')
    return allowed[key(text)]


def _items(node: Node, kind: Any) -> list[Node]:
    items = node.value if isinstance(node.value, list) else [node]
    if kind is str or getattr(kind, "commas", False):
        if isinstance(node.value, str):
            items = [Node(part, node.line) for part in re.split(r"[,;\n](?![^()]*\))", node.value)]
        items = [item for item in items if str(item.value).strip().lower() not in _NOTHING]
    return [item for item in items if item.value]


def _pairs(node: Node, what: str) -> list[tuple[str, Node, Node]]:
    if node.value and not isinstance(node.value, tuple):
        raise _Fault(node, f'{what} should hold "key: value" lines, with a space after the colon.')
    pairs = [(_text(name, what), name, value) for name, value in cast(Any, node.value)]
    return _unrepeated(pairs)


def _unrepeated(pairs: list[tuple[str, Node, Node]]) -> list[tuple[str, Node, Node]]:
    first: dict[str, int] = {}
    for name, place, _ in pairs:
        if key(name) in first:
            raise _Fault(place, f'"{name}" was already given on line {first[key(name)]}. Keep one.')
        first[key(name)] = place.line
    return pairs


def _levels(node: Node, what: str) -> list[tuple[str, Node, Node]]:
    """Names with numbers, as a mapping or in the form "Medic/2, Scout"."""
    pairs = []
    for item in _items(node, str):
        if isinstance(item.value, str):
            level = re.fullmatch(r"(.*[^\s/])\s*[/ ]\s*(\d+)", " ".join(item.value.split()))
            name, number = level.groups() if level else (item.value.strip(), "1")
            pairs.append((name, item, Node(number, item.line)))
        else:
            pairs += _pairs(item, what)
    return _unrepeated(pairs)


def _struct(node: Node, kind: Any, what: str) -> Any:
    known = keys_of(kind)
    short = getattr(kind, "short", "")
    if short and not isinstance(node.value, tuple):
        values = _values(kind, [(short, node, node)])
    else:
        values = _values(kind, _pairs(node, what))
    for name, field in known.items():
        if field.required and values.get(field.name, "") in ("", ()):
            raise _Fault(node, f'{what} needs "{name}:". Add it, with a value.')
    if "line" in kind.__struct_fields__:
        values["line"] = node.line
    try:
        return kind(**values)
    except Refusal as refusal:
        raise _Fault(node, str(refusal)) from None


def _values(kind: Any, given: list[tuple[str, Node, Node]]) -> dict[str, Any]:
    """Reads on past a fault, so that one run tells them all."""
    known, values = keys_of(kind), {}
    faults: list[_Fault] = []
    named = _unrepeated([(_key(kind, name) or name, at, value) for name, at, value in given])
    for name, place, value in named:
        if name not in known:
            faults.append(_Fault(place, f'"{name}" is not a key here.{_advice(kind, name)}', name))
        elif value.value:
            try:
                values[known[name].name] = _convert(value, known[name].type, f'"{name}"')
            except _Fault as fault:
                for one in (fault, *fault.later):
                    if _key(kind, one.stray) and not hasattr(kind, "short"):
                        one.cause = f'"{one.stray}" is not a key here. Line it up with "{name}:".'
                        one.stray = ""
                    faults.append(one)
        if len(faults) >= MOST_TOLD:
            break
    if faults:
        faults[0].later = faults[1:MOST_TOLD]
        raise faults[0]
    return values


def _key(kind: Any, written: str) -> str:
    """The key that was meant, or nothing."""
    name = re.sub(r"[\s-]+", "_", key(written))
    name = str(getattr(kind, "aliases", {}).get(name, name))
    return name if name in keys_of(kind) else ""


def _advice(kind: Any, written: str) -> str:
    known = keys_of(kind)
    homes = [
        f'"{name}:"'
        for name, field in known.items()
        for part in (field.type, *get_args(field.type)[:1])
        if hasattr(part, "__struct_fields__") and not hasattr(part, "short") and _key(part, written)
    ]
    if homes:
        return f" Indent it under {listed(homes, 'or')}."
    if fix := did_you_mean(re.sub(r"[\s-]+", "_", written), known):
        return fix
    if hasattr(kind, "short"):
        return (
            " If it is meant as text, put the whole text in double quotes: "
            "a colon splits it, and so does a comma inside { }."
        )
    return f" The keys are {listed(known)}."
