"""The base of everything that is saved."""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct, structs

from gm_console.model import limits

Number = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Positive = Annotated[int, Meta(ge=1, le=limits.NUMBER)]
Rounds = Annotated[int, Meta(ge=0, le=10**15)]
Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME)]
Prose = Annotated[str, Meta(max_length=limits.NOTE)]


class StoredValue(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable value that is saved without its default fields. Loading one with an unknown field is an error."""

    def replace(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)
