"""Reads the stat blocks of Obsidian's Fantasy Statblocks plugin: YAML in a code fence, or in a note's front matter."""

import re
from collections.abc import Iterator

from gm_console.model import limits
from gm_console.model.lexicon import word_key
from gm_console.model.refusal import Refusal
from gm_console.reading import markup, riders, shipped_monsters
from gm_console.reading.markup import Fence
from gm_console.reading.shipped_monsters import MonsterRow
from gm_console.reading.stat_lines import in_tables
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.reading.stat_lines.recognising import label_kind
from gm_console.rules.classic import items
from gm_console.rules.tables import tables_for

# These keys name the monster that a block is based on.
_BASES = ("extends", "monster", "creature")
# These keys only control the layout, or repeat what other keys say.
_UNUSED = (
    r"name|layout|statblock|image|source|subtype|tags|aliases|stats|modifier|dice|column.*|roll.*|obsidian.*|css.*"
    rf"|{'|'.join(_BASES)}"
)
_LISTS = ("traits", "abilities", "actions")
_MOST_ENTRIES = 50
# A d20 is the roll to hit, and dice before a unit of time are a duration.
_DAMAGE = (
    r"(?i)(?<!\w)(?!1?d20\b)(\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,2}(?![\dd]| to hit))?+)"
    r"(?!\w| ?(?:round|turn|hour|day|or[ae]\b))"
)
_COUNTED_ACTION = r"(?i)(?:(?P<before>\d\d?) ?[x×]? )?(?P<name>.+?)(?: \(?[x×] ?(?P<after>\d\d?)\)?| \([^()]*\))?\.?"
_NO_BLOW = r"(?i)multi-?att|breath|soffio|gaze|sguardo|spell|incantesim"


def is_stat_block(front: Fence) -> bool:
    return bool(re.search(r"(?im)^statblock: *['\"]?true", front.yaml))


def block(fence: Fence) -> StatBlock:
    """Returns the stat block in the YAML. Invalid YAML gives a block with a `fault`."""
    import yaml  # It is slow to load, and few files need it.

    try:
        found = yaml.safe_load(_without_links(fence.yaml)) if len(fence.yaml) <= limits.COMMAND else None
    except (yaml.YAMLError, ValueError, RecursionError, OverflowError, AttributeError, LookupError, TypeError):
        found = None
    if not isinstance(found, dict):
        return StatBlock(fence.number, "", fault=Refusal("The stat block is not valid YAML, with one field a line."))
    fields = {str(key).lower(): value for key, value in found.items()}
    return _from_fields(fence.number, fields)._replace(last=fence.number + fence.yaml.count("\n") + 1)


def _without_links(text: str) -> str:
    """Returns YAML with each link as its words alone. The plugin allows links where YAML would read a list."""
    return re.sub(r"\[([^\[\]\n]*)\]\([^()\n]*\)", r"\1", markup.without_wiki_links(text))


def _from_fields(number: int, fields: dict[str, object]) -> StatBlock:
    base = next(filter(None, (_text(fields.get(key)) for key in _BASES)), "")
    name = _text(fields.get("name")) or base
    values = [(key, _text(value)) for key, value in fields.items() if not re.fullmatch(_UNUSED, key)]
    given = {_kind(key): value for key, value in values if value}
    # Actions repeat the attacks, where those are given.
    lists = _LISTS[:-1] if "attacks" in given else _LISTS
    traits = [_trait(entry) for key in lists for entry in _entries(fields.get(key))]
    if not given.keys() & {"attacks", "damage"} and (attacks := _attacks(_entries(fields.get("actions")))):
        values.append(("attacks", attacks))
        given["attacks"] = attacks
    shipped = shipped_monsters.by_name(tables_for()).get(word_key(base)) if base else None
    if shipped and name == base and not traits and given.keys() <= {"hp"}:
        # The block only calls up a monster, of which the campaign may have its own version.
        return StatBlock(number, f"{base} (hp {given['hp']})" if given else base, partial=True)
    if shipped:
        overridden = {*given, "attacks"} if "damage" in given else set(given)
        values += [(key, value) for key, value in _fields_of(shipped[0]) if _kind(key) not in overridden]
        traits += _specials_of(shipped[0])
    elif base not in ("", name) and "hd" not in given:
        why = Refusal("It extends “{name}”, which is no shipped monster. Give it its own hit dice.", name=base)
        return StatBlock(number, "", fault=why)
    read = in_tables.block(number, name, values)
    return read._replace(about=" ".join([*traits, read.about]).strip())


def _kind(key: str) -> str | None:
    """Returns the kind of stat field that a key stands for, such as "hd" for `hit_dice`."""
    return label_kind(in_tables.label(key) or "")


def _fields_of(row: MonsterRow) -> list[tuple[str, str]]:
    fields = {"AC": row.ac, "HD": row.hd, "Attacks": row.attacks, "Save": row.save, "Morale": row.morale, "XP": row.xp}
    return [(label, _text(value)) for label, value in (fields | {"hp": row.hp}).items()]


def _specials_of(row: MonsterRow) -> Iterator[str]:
    """Yields a shipped monster's specials, in the words that the reader of stat lines knows."""
    if row.undead:
        yield "Undead."
    if row.turned_as:
        yield f"Turned as {row.turned_as}."
    if row.regenerate:
        yield f"Regenerates {row.regenerate}."
    if row.gets_up:
        yield f"At 0 hp it gets up after {row.gets_up.removesuffix('r')} rounds."
    if row.hurt_only_by:
        yield f"Hurt only by {' or '.join(row.hurt_only_by)}."
    if row.immune:
        yield f"Immune to {', '.join(row.immune)}."


def _attacks(actions: list[dict[object, object]]) -> str:
    """Returns the actions that deal damage as a stat line's attacks.

    Claws, bites and the like are used together. Each weapon is a choice of its own.
    """
    together, choices = list[str](), list[str]()
    for action in actions:
        counted = re.fullmatch(_COUNTED_ACTION, " ".join(_text(action.get("name"))[: limits.NAME].lower().split()))
        effect = _effect(action)
        if counted and effect and not re.search(_NO_BLOW, counted["name"]):
            name = counted["name"].removeprefix("or ")
            is_a_choice = name != counted["name"] or items.weapon_in_name(tables_for(), name)
            count = counted["before"] or counted["after"] or 1
            (choices if is_a_choice else together).append(f"{count} × {name} ({effect})")
    return " or ".join(filter(None, [", ".join(together), *choices]))


def _effect(action: dict[object, object]) -> str:
    """Returns an action's dice of damage, with a rider that follows them, as in `1d4 + poison`."""
    description, bonus = _text(action.get("desc")), action.get("damage_bonus")
    if dice := _text(action.get("damage_dice")):
        return f"{dice}{bonus:+}" if isinstance(bonus, int) and _text(bonus) and bonus else dice
    found = re.search(_DAMAGE, description)
    if not found:
        return ""
    rider = re.match(r"\)?(?: \w+){0,2}? (?:\+|plus|and) ([^.,;]+)", description[found.end() :].lower())
    dice = found[1].replace(" ", "")
    return f"{dice} + {rider[1]}" if rider and riders.has_rule(rider[1]) else dice


def _text(value: object) -> str:
    """Returns a plain value as text. Lists and mappings give nothing, since YAML aliases can make them enormous."""
    is_plain = isinstance(value, str | float) or (isinstance(value, int) and abs(value) <= limits.NUMBER)
    return str(value) if is_plain else ""


def _entries(value: object) -> list[dict[object, object]]:
    """Returns the traits or actions of a list. The plugin takes `[name, desc]` as well as a mapping of the two."""
    listed = value[:_MOST_ENTRIES] if isinstance(value, list) else []
    entries: list[dict[object, object]] = []
    for entry in listed:
        if isinstance(entry, dict):
            entries.append(entry)
        elif isinstance(entry, list):
            entries.append(dict(zip(("name", "desc"), entry, strict=False)))
    return entries


def _trait(entry: dict[object, object]) -> str:
    return " ".join(f"{_text(entry.get('name'))}: {_text(entry.get('desc'))}".split())
