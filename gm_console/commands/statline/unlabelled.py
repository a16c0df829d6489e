"""The fields that some stat lines give with no label at all."""

import re
from collections.abc import Iterator, Sequence

from gm_console.commands.statline import labels
from gm_console.commands.statline.fields import StatField

ROLL = r"\d*d\d+(?:[+-]\d+)?"
_FORMS = {
    "attacks": rf"(?<=,) ?((?:\d )?[^\W\d]+(?: [^\W\d]+)? \(?{ROLL}\)?(?: ?\+ ?[^\W\d]+)?)(?=,|$)",
    "damage": rf"(?<=[\d*\]),]) ({ROLL}(?:/{ROLL})*)(?=[ ,]|$)",
    "save": r"(?<=[\d*\]),]) ((?:[fgctlmdneh]|mu)\d\d?)(?=[ ,]|$)",
}


def with_unlabelled(fields: Sequence[StatField]) -> Iterator[StatField]:
    """In `HD 2 AC 7 2d4 F1`, dice and a save stand alone after a number; in `AC 7, bite 1d6`, an attack."""
    given = {field.kind for field in fields}
    wanted = {kind: form for kind, form in _FORMS.items() if kind not in given}
    if "damage" in given:
        wanted.pop("attacks", None)
    for field in fields:
        loose: list[StatField] = []
        for kind, form in list(wanted.items()) if field.kind in (*labels.CORE, "morale") else ():
            if found := re.search(form, field.value, re.IGNORECASE):
                field = field._replace(value=(field.value[: found.start()] + field.value[found.end() :]).rstrip(","))
                loose.append(StatField(kind, "", found[1], ""))
                del wanted[kind]
        yield from (field, *loose)
