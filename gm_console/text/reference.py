"""Lays out the rule tables in force for the user to read. Each title ends with the key that overrides that table."""

from collections.abc import Iterable, Iterator, Mapping

from gm_console.model.monster_words import rider_term
from gm_console.model.monsters import Rider
from gm_console.model.vocabulary import CONDITIONS, CURES, ITEM_KINDS, REACTIONS, SAVES, SKILLS, TIMER_KINDS, TRACKS
from gm_console.rules import schema
from gm_console.rules.classic.levels import least_xp
from gm_console.rules.tables import Tables
from gm_console.text import labels
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import duration, unit_name
from gm_console.text.text_table import Table


def reference(tables: Tables) -> list[Table]:
    return [
        *_harm(tables),
        *_magic(tables),
        *_characters(tables),
        *_checks(tables),
        *_gear(tables),
        *_foes(tables),
    ]


def _table(title: str, key: str, header: Iterable[object], rows: Iterable[Iterable[object]]) -> Table:
    return Table(f"{title} [{key}]", [*map(to_text, header)], [[*map(to_text, row)] for row in rows])


def _bands(table: Mapping[int, object]) -> list[tuple[str, int]]:
    """Returns a label and the key for each row of a table keyed by lowest values: keys 4 and 7 give `4-6` and `7+`."""
    keys = sorted(table)
    bands = []
    for low, next_low in zip(keys, [*keys[1:], None], strict=True):
        if next_low is None:
            label = f"{low}+"
        elif next_low == low + 1:
            label = str(low)
        else:
            label = f"{low}-{next_low - 1}"
        bands.append((label, low))
    return bands


def _duration_text(span: schema.RolledDuration) -> str:
    return f"{span.dice} {unit_name(schema.UNITS[span.unit], plural=span.dice != '1')}"


def _effect(effect: schema.AnyEffect) -> str:
    pieces = {"armour": _("armour"), "shield": _("shield"), "helmet": _("helmet")}
    match effect:
        case schema.InstantDeath():
            text = _("death")
        case schema.StartTimer(kind=kind, lasts=lasts, damage_per_round=drain):
            text = fill(
                "{name}{span:? (|)}{drain:?, | hp a round}",
                name=TIMER_KINDS[kind],
                span=lasts and _duration_text(lasts),
                drain=drain,
            )
        case schema.KnockOut(modifier=modifier):
            text = fill("save against death at {modifier:signed} or be knocked out", modifier=modifier)
        case schema.DamageArmour(points=points):
            text = fill("armour damaged by {points}", points=points)
        case schema.DestroyGear(gear=gear, chance=chance):
            text = fill(
                "destroys {gear}{chance:? (|%)}",
                gear=[pieces[p] for p in gear],
                chance=str(chance) if chance < 100 else "",
            )
        case schema.LoseScores(points=losses):
            text = ", ".join(fill("{name:ability} -{points}", name=name, points=n) for name, n in losses.items())
        case schema.ChooseLoss(among=among, points=points):
            text = fill("-{points} to one of {among:ability}", points=points, among=among)
        case schema.LastingEffect():
            unnamed = CONDITIONS[effect.state] if effect.state else TIMER_KINDS["effect"]
            text = fill(
                "{name}{span:? (|)}{kills:=, then death|}",
                name=effect.label or effect.name or unnamed,
                span=effect.lasts and _duration_text(effect.lasts),
                kills=effect.kills,
            )
        case schema.EndState(state=state):
            text = fill("ends: {name}", name=CONDITIONS[state])
        case schema.HealEffect(cure=cure):
            text = fill("cure: {name}", name=CURES[cure])
        case schema.LevelDrain(levels=levels):
            text = fill("drains {levels:#level|levels}", levels=levels)
    if effect.helmet is None:
        return text
    return fill("{helmet:=with|without} helmet: {text}", helmet=effect.helmet, text=text)


def _harm(tables: Tables) -> Iterator[Table]:
    rows = [
        (
            "" if index else "/".join(map(str, row.rolls)),
            "" if index else row.term,
            _effect(effect) if effect else "",
        )
        for row in sorted(tables.wounds.values(), key=lambda row: row.rolls)
        for index, effect in enumerate(row.effects or (None,))
    ]
    yield _table(_("Death and Dismemberment"), "wounds", ("2d6", _("Wound"), _("What happens")), rows)
    cares = {
        "staunch": _("staunch, cauterise"),
        "bandage": _("bandage"),
        "heal": _("any healing"),
        "serious": _("serious or critical cure"),
        "splint": _("splint"),
        "rest": _("hit points from rest"),
    }
    rows = [
        (cares[care], what, to_text([TIMER_KINDS[kind] for kind in kinds]))
        for care, row in tables.care.items()
        for what, kinds in ((_("ends"), row.ends), (_("starts"), row.starts))
        if kinds
    ]
    yield _table(_("Care"), "care", (), rows)
    yield _table(
        _("Countdowns"), "countdowns", (), ((TIMER_KINDS[k], _duration_text(s)) for k, s in tables.countdowns.items())
    )
    body = tables.body
    yield _table(
        _("The body"),
        "body",
        (),
        [
            (_("dead at"), body.dead_at),
            (_("using a broken limb"), f"{body.push:+}"),
            (fill("{hours} hours of rest", hours=body.rest_hours), body.rest_heals),
            (_("bandage"), body.bandage_heals),
            *((fill("cure: {name}", name=CURES[cure]), dice) for cure, dice in body.cures.items()),
        ],
    )


def _magic(tables: Tables) -> Iterator[Table]:
    yield _table(_("Spell levels"), "spell_levels", (), ((row.term, row.level) for row in tables.spell_levels.values()))
    yield _table(_("Extra time"), "magic", (), ((duration(t), -n) for n, t in enumerate(tables.magic.extra_time, 1)))
    best = {**labels.CARES, **labels.STATUSES}
    yield _table(
        _("Dispari healing"),
        "tracks",
        ("", _("Wait for each point"), _("At rest"), _("All of it")),
        (
            (TRACKS[track], duration(row.wait), f"({row.heals_with.upper()})DD", _(best[row.best]))
            for track, row in tables.tracks.items()
        ),
    )


def _characters(tables: Tables) -> Iterator[Table]:
    yield _table(
        _("Ability modifier"),
        "modifier",
        (),
        zip(*((band, f"{tables.modifier[key]:+}") for band, key in _bands(tables.modifier)), strict=True),
    )
    classes = tables.classes.values()
    yield _table(
        _("Classes"),
        "classes",
        ("", _("Die"), _("Up to"), _("Then"), _("Top"), _("Saves"), _("Attacks")),
        (
            (
                c.term,
                f"d{c.die}",
                c.last_die,
                f"+{c.then}",
                c.top,
                _table_name(tables, c.saves) + (f" {c.save_bonus:+}" if c.save_bonus else ""),
                _table_name(tables, c.attacks),
            )
            for c in classes
        ),
    )
    yield _table(
        _("What classes allow"),
        "classes",
        ("", _("Shield"), _("Minimum scores"), _("Armour")),
        (
            (
                c.term,
                _("yes") if c.shield else _("no"),
                " ".join(fill("{name:ability} {least}", name=name, least=least) for name, least in c.minimum.items()),
                _("any") if c.armour is None else [tables.armour[piece].term for piece in c.armour[-1:] or ["none"]],
            )
            for c in classes
        ),
    )
    for group in (list(classes)[i : i + 4] for i in range(0, len(classes), 4)):
        levels = range(2, max(c.top for c in group) + 1)
        rows = ([level, *(least_xp(c, level) if level <= c.top else "" for c in group)] for level in levels)
        yield _table(_("Experience"), "classes", (_("Level"), *(c.term for c in group)), rows)


def _table_name(tables: Tables, key: str) -> str:
    """Returns the name to show for a save or attack table. Most are named after a class."""
    others = {"commoner": _("level 0"), "foe": _("foe, by hit dice")}
    return to_text(tables.classes[key].term) if key in tables.classes else others.get(key, key)


def _checks(tables: Tables) -> Iterator[Table]:
    rows = (
        (_table_name(tables, name), band, *row[key]) for name, row in tables.saves.items() for band, key in _bands(row)
    )
    yield _table(_("Saving throws"), "saves", ("", _("Level"), *SAVES.terms()), rows)
    skills = {SKILLS[skill]: getattr(tables.thief, skill) for skill in SKILLS}
    columns = [*skills.values(), tables.thief.listen]
    by_level = (
        [n + 1, *(column[min(n, len(column) - 1)] for column in columns)] for n in range(max(map(len, columns)))
    )
    yield _table(_("Thief skills"), "thief", ("", *skills, "d6"), by_level)
    yield _table(
        _("Searching and listening, on 1d6"),
        "races",
        ("", _("doors"), _("traps"), _("listening")),
        ((race.term, race.doors, race.traps, race.listen) for race in tables.races.values()),
    )
    needed = sorted({number for row in tables.attacks.values() for number in row.values()}, reverse=True)
    reached = [{row[key]: band for band, key in _bands(row)} for row in tables.attacks.values()]
    yield _table(
        _("To hit armour class 0, by level"),
        "attacks",
        ("", *(_table_name(tables, name) for name in tables.attacks)),
        ([number, *(levels.get(number, "") for levels in reached)] for number in needed),
    )


def _gear(tables: Tables) -> Iterator[Table]:
    yield _table(
        _("Armour"),
        "armour",
        ("", _("Armour class"), _("Metres a turn")),
        ((a.term, a.ac, a.speed) for a in tables.armour.values()),
    )
    load = tables.load
    limits = {
        "small-weapon": load.small_weapons,
        "ammo": load.ammo,
        "bulky": load.bulky,
        "small": load.small,
        "gold": load.gold,
    }
    yield _table(_("Carrying limits"), "load", (), ((_(labels.LIMITS[limit]), most) for limit, most in limits.items()))
    rows = (
        (g.term, ITEM_KINDS[g.kind], g.damage or "", _("missile") if g.missile else "") for g in tables.gear.values()
    )
    yield _table(_("Gear"), "gear", (), rows)


def _foes(tables: Tables) -> Iterator[Table]:
    titles = {"plain": _("Experience for foes"), "plus": _("Experience for foes with a plus")}
    for name, row in tables.foe_xp.items():
        rows = ((band, *(row[key] or ("?", "?"))) for band, key in _bands(row))
        yield _table(titles[name], f"foe_xp.{name}", (_("Hit dice"), _("Experience"), "*"), rows)
    yield _table(
        _("Reaction, on 2d6"),
        "reaction",
        (),
        ((band, REACTIONS[tables.reaction[key]]) for band, key in _bands(tables.reaction)),
    )
    riders = (
        (rider_term(Rider(kind)), SAVES[row.save] if row.save else "–", _effect(row.effect))
        for kind, row in tables.riders.items()
    )
    yield _table(_("Riders"), "riders", ("", _("Save"), _("On a failure")), riders)
    outcomes = {"destroyed": _("destroyed"), "turned": _("turned"), "nothing": _("no effect")}
    needs = tables.turning.needs
    yield _table(
        _("Turning, on 2d6"),
        "turning",
        (_("Hit dice less level"), ""),
        (
            (f"≥ {key}" if key != min(needs) else f"≤ {key}", outcomes.get(str(needs[key]), needs[key]))
            for key in sorted(needs)
        ),
    )
    charisma = tables.reaction_charisma
    yield _table(
        _("CHA on reactions"),
        "reaction_charisma",
        (),
        zip(*((band, f"{charisma[key]:+}") for band, key in _bands(charisma)), strict=True),
    )
    dungeon = tables.dungeon
    yield _table(
        _("The dungeon, in turns"),
        "dungeon",
        (),
        [
            (_("a torch burns"), dungeon.torch),
            (_("a lantern burns"), dungeon.lantern),
            (fill("wandering monsters, {faces} in 6, every", faces=dungeon.wander_on), dungeon.wander_every),
            (_("a turn of rest is due after"), dungeon.rest_after),
        ],
    )
