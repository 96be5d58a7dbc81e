"""Turn a YAML file into a model, or report all its mistakes at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from publisher.config.yamlfile import Document, Place, did_you_mean, read_yaml
from publisher.support.errors import InputError
from publisher.support.files import as_stored

_COMMA_HINT = "; between { and }, put text that has a comma in quotes"


class Model(BaseModel):
    # The text under a field is what an editor shows for that key; see schemas.py.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blank_keys(cls, data: Any) -> Any:
        """A key with nothing after it is as good as left out."""
        if not isinstance(data, dict):
            return data
        return {k: v for k, v in data.items() if v is not None or k not in cls.model_fields}


class Mistakes(ValueError):
    """Raised by a validator that finds several mistakes, each at a place below its own."""

    def __init__(self, found: list[tuple[Place, str]]) -> None:
        super().__init__("; ".join(cause for _, cause in found))
        self.found = found


@contextmanager
def faults_at(*place: str) -> Iterator[None]:
    """Blame a picture or a text that cannot be used on the key that gives it."""
    try:
        yield
    except ValueError as error:
        raise Mistakes([(place, str(error))]) from None


M = TypeVar("M", bound=Model)


def read_settings(path: Path) -> Document:
    if not (path := as_stored(path)).exists():
        raise InputError(
            f"{path}: there is no such file; give one with --config, "
            "or make one with `hitori-publisher init .`"
        )
    return read_yaml(path)


def to_model(document: Document, model: type[M]) -> M:
    """Validators find the file's folder, for relative paths, in `info.context["folder"]`."""
    folder = document.path.absolute().parent
    try:
        loaded = model.model_validate(document.data, context={"folder": folder})
    except ValidationError as invalid:
        record_mistakes(document, invalid, model)
    document.refuse_if_faulty()
    return loaded


def record_mistakes(
    document: Document, invalid: ValidationError, model: type[Model], above: Place = ()
) -> None:
    """`above` is the model's own place in the document."""
    for error in invalid.errors():
        raised = error.get("ctx", {}).get("error")
        found = raised.found if isinstance(raised, Mistakes) else [((), _cause(error, model))]
        for below, cause in found:
            document.fault((*above, *error["loc"], *below), cause)


def _cause(error: ErrorDetails, model: type[Model]) -> str:
    match error["type"]:
        case "missing":
            return "is required"
        case "extra_forbidden":
            *above, key = error["loc"]
            hint = did_you_mean(str(key), _model_at(model, above).model_fields)
            # YAML reads the rest of `{note: Hello, all}` as a key with no value.
            return f"unknown key{hint or (_COMMA_HINT if error['input'] is None else '')}"
        case "value_error":
            return str(error["ctx"]["error"])
        case "model_type":
            return "needs `key: value` pairs under it"
    message = error["msg"].removeprefix("Input ")
    return f"{message[:1].lower()}{message[1:]}; found {error['input']!r:.60}"


def _model_at(model: type[Model], place: list[str | int]) -> type[Model]:
    for key in place:
        if key in model.model_fields:
            kinds = [model.model_fields[str(key)].annotation]
            for kind in kinds:
                if isinstance(kind, type) and issubclass(kind, Model):
                    model = kind
                kinds += get_args(kind)
    return model
