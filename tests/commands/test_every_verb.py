"""What holds for the arguments of every verb. Lines are made from the table of verbs, so new ones are covered."""

from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest

from gm_console.campaign.open_campaign import attempt
from gm_console.commands.apply import perform, scratch_scene
from gm_console.commands.kinds import spellings
from gm_console.commands.parser import bind, split
from gm_console.commands.tokens import word
from gm_console.commands.verb_table import VERBS
from gm_console.dice.rolls import Rolls
from gm_console.model.refusal import Refusal
from gm_console.public import projection
from gm_console.rules.scene import Scene
from gm_console.rules.tables import tables_for
from tests.table import SCORES, Table

PLAYED = [name for name, verb in VERBS.items() if verb.run]
# Free text is this word wherever it can be, so that it can be looked for.
MARK = "zqxj"
VALUES = ("1", "2", "3", "11", "-1", "1d6", "2t", "7/0", "2/3/3/4", "witch:3", "6:00", "F2", "yes", "1/2")
SECRECY = (
    "secret", "SECRET", "segreto", "segreta", "secert", "secrt", "segretto", "secret:", "(secret)", "[segreto]",
    "--secret", "secret=yes", "secert=yes", "hidden", "hiden", "hidden=yes", "nascosto=sì", "(private)", "public=no",
)  # fmt: skip
HIDING = {"secret", "hidden"}
TRIES = 60


@cache
def campaign():
    return Table(
        f"pc Ada class=cleric level=5 hp=20/30 gold=200 {SCORES} dispari=2/3/3/4 magic=witch:3",
        f"pc Ugo class=fighter level=2 hp=20 {SCORES} dispari=2/3/3/4",
        f"pc Rea class=thief hp=5 {SCORES}",
        "foe Imp hd=2 hp=30 morale=7 dispari=2/2/2/2",
        "give ada mace",
        "bleed ugo",
        "damage rea 50",
    ).campaign


@cache
def values(name, key):
    """Some texts that a parameter takes."""
    kind, scene = VERBS[name].by_key[key].kind, scratch_scene(campaign().state)
    offered = spellings(kind.choices(scene))[:6]
    if kind.free and kind.takes(MARK, scene):
        return [MARK] * 6 + offered
    return [text for text in (*offered, *VALUES) if kind.takes(text, scene)]


@cache
def samples(name):
    """Lines for a verb, each as the texts of its arguments by key."""
    random, params = Random(name), VERBS[name].params
    often = min(0.5, 2 / (len(params) or 1))
    found = {}
    for _ in range(TRIES):
        chosen = [param for param in params if param.required or random.random() < often]
        texts = {p.key: "yes" if p.form == "flag" else random.choice(values(name, p.key)) for p in chosen}
        found[tuple(texts.items())] = texts
    return list(found.values())


def typed(name, texts):
    """As a master would type it, with no more quotes than it needs."""
    params = VERBS[name].by_key
    shapes = {"position": "{1}", "key": "{0}={1}", "flag": "{0}"}
    return [name, *(shapes[params[key].form].format(key, word(text)) for key, text in texts.items())]


def bound(words):
    with suppress(Refusal):
        return bind(split(" ".join(words)), scratch_scene(campaign().state))


def played(words):
    with suppress(Refusal):
        return attempt(campaign(), [" ".join(words)], Rolls(Random(1))).campaign


def seen_by_players(after):
    view = projection.view(after)
    return repr([view, *view.journal]).lower()


@pytest.mark.parametrize("name", PLAYED)
def test_a_written_command_reads_back(name):
    verb = VERBS[name]
    for texts, language in product(samples(name), ("en", "it")):
        # An optional argument can only be left out along with those after it, or for one that it cannot be.
        places = [param.key in texts for param in verb.positions if not param.required]
        if places == sorted(places, reverse=True):
            args = bind(split(verb.write(language, **texts)), scratch_scene(campaign().state))
            read = {key: "yes" if given.param.form == "flag" else given.text for key, given in args.arguments.items()}
            assert read == texts


@pytest.mark.parametrize("name", PLAYED)
def test_whatever_asks_for_secrecy_is_kept_from_players_or_refused(name):
    lines = [typed(name, texts) for texts in samples(name) if not HIDING & set(texts)]
    lines.sort(key=lambda words: (not played(words), MARK not in " ".join(words)))
    for words, request in product(lines[:4], SECRECY):
        for at in range(1, len(words) + 1):
            line = [*words[:at], request, *words[at:]]
            # Amid the text of a verb that has no secrets, it is a word like any other.
            amid = words[at - 1 : at + 1] == [MARK, MARK] and not HIDING & set(VERBS[name].by_key)
            if not amid and (args := bound(line)) and (after := played(line)):
                assert any(key in args.arguments and args.arguments[key].value for key in HIDING), line
                assert MARK not in seen_by_players(after), line


def test_players_would_see_the_mark():
    assert MARK in seen_by_players(played(["note", MARK]))


@pytest.mark.parametrize("name", PLAYED)
def test_text_swallows_no_flag_and_no_key(name):
    verb = VERBS[name]
    for param in (param for param in verb.params if param.kind.free and MARK in values(name, param.key)):
        least = {p.key: MARK if p is param else values(name, p.key)[0] for p in verb.params if p.required or p is param}
        for other in (other for other in verb.params if other.form != "position" and other.key not in least):
            tails = [*other.term]
            if other.form == "flag":
                tails += [f"{other.key} more", f"({other.key})", f"{other.key}{other.key[-1]}"]
            else:
                tails += [f"{other.key}{mark}{values(name, other.key)[-1]}" for mark in " :"]
            for tail in tails:
                words = [f"{text} {tail}" if text.endswith(MARK) and param.form == "key" else text
                         for text in typed(name, least)]  # fmt: skip
                if param.form == "position":
                    words.insert(1 + list(least).index(param.key) + 1, tail)
                args = bound(words)
                assert not args or tail not in args.text(param), words


@pytest.mark.parametrize("name", PLAYED)
def test_no_argument_goes_unread_whatever_the_dice(name):
    for texts, seed in product(samples(name), range(3)):
        command, rolls = split(VERBS[name].write(**texts)), Rolls(Random(seed))
        scene = Scene(campaign().state, tables_for(""), rolls)
        with suppress(Refusal):
            perform(scene, command, rolls, args := bind(command, scene))
            assert not args.unread, command.text
