"""From the keys of a sheet to what the rules write on it."""

from collections.abc import Iterable
from typing import Any

from gm_console.commands import sheet_keys as keys
from gm_console.commands.verb import Args, Param
from gm_console.model.refusal import FieldError, Refusal
from gm_console.model.sheets import Dispari
from gm_console.rules.dispari.sheets import with_profession
from gm_console.rules.sheets import SheetChanges


def forbid(args: Args, params: Iterable[Param[Any]], why: str, creature_name: str) -> None:
    """A key that cannot apply is refused, not dropped. `why` is a template for {who} and {keys}."""
    if given := [param for param in params if param in args]:
        raise FieldError(given[0].key, Refusal(why, who=creature_name, keys=[param.term for param in given]))


def dispari_from(args: Args, sheet: Dispari | None) -> Dispari | None:
    if keys.DISPARI in args:
        sheet = (sheet or Dispari()).replace(characteristics=args[keys.DISPARI])
    return with_profession(sheet, args[keys.MAGIC]) if keys.MAGIC in args else sheet


def written(args: Args, dispari: Dispari | None = None, **more: Any) -> SheetChanges:
    """`dispari` is the sheet that is there already."""
    apart = (keys.CLASS, keys.DISPARI, keys.MAGIC, *keys.SCORES.values())
    return SheetChanges(
        class_key=args.get(keys.CLASS),
        scores={ability: args[param] for ability, param in keys.SCORES.items() if param in args},
        dispari=dispari_from(args, dispari),
        **args.given(*(param for param in keys.OF_CHARACTER if param not in apart)),
        **more,
    )
