"""The migration from format 2 to 3, which gives each ally and foe the letter that picks it."""

from string import ascii_lowercase

import msgspec

from gm_console.storage.file_layout import RawTables


def upgrade(tables: RawTables) -> RawTables:
    letters = iter(ascii_lowercase)
    creatures = dict(tables["creatures"])
    for key in sorted(creatures, key=int):
        role = creatures[key].get("role")
        if role is not None and msgspec.json.decode(role) != "character":
            creatures[key] = creatures[key] | {"letter": msgspec.Raw(msgspec.json.encode(next(letters, "")))}
    return tables | {"creatures": creatures}
