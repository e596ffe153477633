"""JSON Schemas for editors, from the same types that the YAML reader follows."""

from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from solo.content.schema import keys_of

Schema = dict[str, Any]
# An editor reads `No` and `1:30` by YAML's own rules, where we read them as text.
_TEXT = {"type": ["string", "number", "boolean", "null"]}


def json_schema(kind: type) -> Schema:
    named: dict[str, Schema] = {}
    top = _schema(kind, named)
    return {"$schema": "http://json-schema.org/draft-07/schema#", "allOf": [top]} | {
        "definitions": named
    }


def _schema(kind: Any, named: dict[str, Schema]) -> Schema:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is str:
        return _TEXT
    if kind is int or kind is bool:
        return {"type": "integer" if kind is int else "boolean"}
    if origin in (UnionType, Union):
        return _either(_schema(parts[0], named), {"type": "null"})
    if origin is Literal:
        return {"enum": list(parts)}
    if origin in (tuple, list):
        item = _schema(parts[0], named)
        return _either({"type": "array", "items": item}, item, {"type": "null"})
    if origin is dict:
        pairs = {"type": ["object", "null"], "additionalProperties": _schema(parts[1], named)}
        return _either(pairs, {"type": ["string", "array"]}) if parts[1] is int else pairs
    if kind.__name__ not in named:
        named[kind.__name__] = {}  # A passage holds passages.
        named[kind.__name__] = _mapping(kind, named)
    return {"$ref": f"#/definitions/{kind.__name__}"}


def _mapping(kind: Any, named: dict[str, Schema]) -> Schema:
    known = keys_of(kind)
    keys = {name: _schema(field.type, named) for name, field in known.items()}
    aliases = getattr(kind, "aliases", {})
    keys |= {alias: keys[name] for alias, name in aliases.items() if name in keys}
    needed = [name for name, f in known.items() if f.required and name not in aliases.values()]
    mapping = {
        "type": ["object", "null"],
        "properties": keys,
        "required": needed,
        "additionalProperties": False,
    }
    short = getattr(kind, "short", "")
    return _either(mapping, keys[short]) if short else mapping


def _either(*forms: Schema) -> Schema:
    return {"anyOf": list(forms)}
