"""The JSON Schemas by which an editor completes and checks publisher.yaml and book.yaml.

A model's types are what a value becomes, and a schema has to say what may be typed.
"""

import ast
import json
from collections.abc import Collection, Iterator, Sequence
from inspect import cleandoc, getsource
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic.json_schema import JsonSchemaValue as Schema

from publisher.config import days, plain, values
from publisher.config.book import SHARED_KEYS, Book
from publisher.config.book_sections import read_per_page
from publisher.config.clients import Client
from publisher.config.loading import Model
from publisher.config.papers import PER_PAGE
from publisher.config.printers import PRINTERS
from publisher.config.publication import TRANSLATED_KEYS, Publication
from publisher.engine.board import LEVELS, SIZES
from publisher.engine.order import STRENGTHS

_TEXT = {"type": ["string", "number"]}
_SIZE = r"^\d\d?( ?[xX×] ?\d\d?)?$"
_WEEKDAYS = [day[:3] for day in plain.WEEKDAYS]
_OTHER_SPELLINGS = {"yes": ["true"], "no": ["false"]} | {
    day[:3]: [day[:end] for end in range(2, len(day) + 1) if end != 3] for day in plain.WEEKDAYS
}


def schema_text(name: str) -> str:
    """`name` is `publisher` or `book`."""
    schema = _publication() if name == "publisher" else _book()
    draft = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"{name}.yaml"}
    return json.dumps(schema | draft, indent=1) + "\n"


def _publication() -> Schema:
    schema = Publication.model_json_schema(schema_generator=_Generator)
    keys = schema["properties"]
    difficulties = [*LEVELS, *(f"{strength} {level}" for level in LEVELS for strength in STRENGTHS)]
    keys["levels"] |= _rules(_choice(difficulties), _WEEKDAYS, "#/properties/levels")
    keys["expert_times"] |= _rules(_TEXT, LEVELS, "#/properties/expert_times")
    day = days.DayKeys.model_json_schema(schema_generator=_Generator)["properties"]
    keys["days"] = _by_name(keys["days"], day)
    keys["days"]["additionalProperties"]["type"] = ["object", "null", *_TEXT["type"]]  # A note.
    keys["translations"] = _by_name(keys["translations"], _overrides(keys, TRANSLATED_KEYS))
    client = Client.model_json_schema(schema_generator=_Generator)["properties"]
    keys["clients"] = _by_name(keys["clients"], client | {"days": keys["days"]})
    return schema


def _book() -> Schema:
    schema = Book.model_json_schema(schema_generator=_Generator)
    keys = schema["properties"]
    keys["printer"]["examples"] = list(PRINTERS)
    keys["trim"] |= _or_blank(_TEXT)
    keys["lessons"]["type"] += ["boolean"]
    keys["margins"]["type"] += _TEXT["type"]
    own = keys.keys() - {"editions", *SHARED_KEYS}
    keys["editions"] = _by_name(keys["editions"], _overrides(keys, own))
    return schema


class _Generator(GenerateJsonSchema):
    def generate(self, schema: Any, mode: Any = "validation") -> Schema:
        found = super().generate(schema, mode)
        models = found.pop("$defs", {})
        # A publication's translations are publications, and are described afterwards.
        return _as_typed(models.pop("Publication", found), models)

    def model_schema(self, schema: Any) -> Schema:
        found, model = super().model_schema(schema), schema["cls"]
        for name, text in _descriptions(model):
            found["properties"][model.model_fields[name].alias or name]["description"] = text
        return found

    def function_before_schema(self, schema: Any) -> Schema:
        found, reader = self.generate_inner(schema["schema"]), schema["function"]["function"]
        if limits := getattr(reader, "keywords", None):
            return found | {"minimum": limits["least"], "maximum": limits["most"]}
        special: dict[object, Schema] = {
            plain.read_size: {"minimum": SIZES[0], "maximum": SIZES[-1], "pattern": _SIZE},
            values.read_weekday: {"enum": _WEEKDAYS},
            read_per_page: {"anyOf": [{"enum": [*PER_PAGE, None]}]},
        }
        return found | special.get(reader, {})

    def function_plain_schema(self, schema: Any) -> Schema:
        return {}

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> Schema:
        found, default = self.generate_inner(schema["schema"]), schema.get("default")
        return found | {"default": default} if isinstance(default, str | int | float) else found


def _descriptions(model: type[Model]) -> Iterator[tuple[str, str]]:
    """The text under each field. Pydantic can read it too, but would do so in every run."""
    for each in reversed(model.__mro__[: model.__mro__.index(Model)]):
        statements = ast.iter_child_nodes(ast.parse(getsource(each)).body[0])
        for field, text in pairwise(statements):
            if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr):
                yield ast.unparse(field.target), cleandoc(ast.literal_eval(text.value))


def _as_typed(schema: Schema, models: dict[str, Schema]) -> Schema:
    """Each model is written out where it is used, since a variant needs its own copy."""
    schema = dict(schema)
    if reference := schema.pop("allOf", [schema])[0].pop("$ref", ""):
        schema = models.get(reference.rpartition("/")[2], {}) | schema
    schema.pop("title", None)
    if choices := schema.pop("enum", None):
        return schema | _choice(choices)
    match schema.pop("format", None) or schema.get("type"):
        case "object":
            keys = {
                key: _as_typed(one, models) for key, one in schema.get("properties", {}).items()
            }
            keys |= {key: _or_blank(keys[key]) for key in keys.keys() - schema.get("required", ())}
            return schema | {"type": ["object"], "properties": keys}
        case "array":
            # One value, or several words, need no brackets.
            item = _as_typed(schema["items"], models)
            alone: Schema = {key: item[key] for key in ("minimum", "maximum") if key in item}
            if "pattern" in item:
                alone["pattern"] = f"^({item['pattern'][1:-1]}($|[ ,;]+))+$"
            return (
                schema | alone | {"type": ["array", *item.get("type", ["object"])], "items": item}
            )
        case "integer":
            return {"pattern": r"\d"} | schema | {"type": ["integer", "string"]}
        case "boolean":
            return schema | _choice(["yes", "no"]) | {"type": ["boolean", "string"], "anyOf": [{}]}
        case None if "anyOf" in schema:
            return schema | {"anyOf": [_as_typed(each, models) for each in schema["anyOf"]]}
        case None:
            return schema
    return schema | _TEXT


def _or_blank(schema: Schema) -> Schema:
    return schema | {"type": [*schema["type"], "null"]} if "type" in schema else schema


def _choice(words: Sequence[str]) -> Schema:
    """The editor offers the `enum`, and the pattern lets capitals and other spellings pass."""
    taken = "|".join(each for word in words for each in (word, *_OTHER_SPELLINGS.get(word, ())))
    spelt = "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in taken)
    return {
        "type": ["string"],
        "anyOf": [{"enum": list(words)}, {}],
        "pattern": f"^({spelt.replace(' ', '[ _-]+')})$",
        "patternErrorMessage": f"Write one of: {', '.join(words)}.",
    }


def _rules(value: Schema, names: Sequence[str], place: str, depth: int = 2) -> Schema:
    """A value, or values by size, by one of `names`, or by both."""
    if not depth:
        return value
    keys, below = _choice([*names, "default"]), f"{place}/additionalProperties"
    keys["pattern"] += f"|{_SIZE}"
    keys["patternErrorMessage"] += " Or write a size."
    return value | {
        "type": [*value["type"], "object", "null"],
        "propertyNames": keys,
        # An editor offers only the keys that are named here.
        "properties": {name: {"$ref": below, "description": f"For {name}."} for name in names}
        | {"default": {"$ref": below, "description": "For all others."}},
        "additionalProperties": _rules(value, names, below, depth - 1),
    }


def _by_name(key: Schema, inner: Schema) -> Schema:
    each = {"type": ["object", "null"], "properties": inner, "additionalProperties": False}
    return {"description": key["description"], "type": each["type"], "additionalProperties": each}


def _overrides(keys: Schema, allowed: Collection[str]) -> Schema:
    """A variant takes from the top of the file whatever it leaves out."""
    return {key: one | {"required": []} for key, one in keys.items() if key in allowed}
