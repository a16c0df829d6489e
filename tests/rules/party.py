"""Characters for the rules to be tried on."""

from tests.table import Table

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
KIT = {"armour": "chain", "shield": "yes", "helmet": "yes"}


def pc(name="Ada", char_class="fighter", **keys):
    """Every score is 12 and the hit points are 20, unless given. A key set to None is left out."""
    keys = dict.fromkeys(ABILITIES, 12) | {"hp": 20} | keys
    return f"pc {name} class={char_class} " + " ".join(f"{k}={v}" for k, v in keys.items() if v is not None)


def ada(*lines, **keys):
    """A table with one fighter, who saves against death on 12."""
    return Table(pc(**keys), *lines)


def timers(table, name="Ada"):
    return [(timer["kind"], timer["rounds_left"]) for timer in table[name]["timers"]]


def fields(table, names, name="Ada"):
    return tuple(table[name][field] for field in names.split())


def check(table, line):
    """The facts of the one check that a line makes."""
    (event,) = (event for event in table.do(line) if event.kind.startswith("check."))
    return event.facts


def kinds(table):
    return [event.kind for event in table.events]
