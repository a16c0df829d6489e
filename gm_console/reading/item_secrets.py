"""The secret of a thing, as it is written: `a ring (cursed)`, `a key. It opens the vault`, `longsword (+1)`.

A room's treasure has more secrets than those in brackets, such as the `of levitation` of a potion. `bracketed` puts
them in brackets too, so that there is one way to read them, and the master can see and change it.
"""

import re

from gm_console.model import limits
from gm_console.model.gear import Item, KnownAs
from gm_console.model.lexicon import Language
from gm_console.model.refusal import Refusal
from gm_console.reading import treasure_patterns
from gm_console.rules.classic import items
from gm_console.rules.tables import Tables

_BRACKETS = r"\((?P<inside>(?:[^()]|\([^()]*\))*)(?:\)|$)"
_CHARGES = r"(?:with |con )?\d+ (?:charges?|carica|cariche)"
_TIE = rf"(?:{treasure_patterns.WORTH}|{treasure_patterns.EACH}|{treasure_patterns.IN_ALL})"
_VALUE = rf"(?:{_TIE}:? )*{treasure_patterns.AMOUNT} ?{treasure_patterns.COIN}(?: {_TIE})*"
# What brackets may hold that is no secret: a value, a count, or charges.
_NO_SECRET = rf"(?i){_VALUE}|[x×]? ?{treasure_patterns.AMOUNT}|{_CHARGES}|{_TIE}"
_CURSED = r"(?:cursed|maledett[oaie])"
_BONUS = r"(?<![\d(])[+−]\d{1,2}\b|(?<![\w(])-\d{1,2}\b"
_MAGIC_THING = (
    r"potions?|scrolls?|wands?|staff|staffs|staves|rods?|rings?"
    r"|pozion[ei]|pergamen[ae]|bacchett[ae]|baston[ei]|verga|verghe|anell[oi]"
)
_OF = r"(?:(?:of|di|del|dell[aoe]|dei|degli) |d(?:ell)?['’])"
# Where a name ends, and what is said of its value, its count or its charges begins.
_AFTER_THE_NAME = rf"(?i) ?\(|,? (?:{_VALUE}|{_CHARGES}|[x×] ?\d+$)|{treasure_patterns.NEW_SENTENCE}|$"


def split(text: str) -> tuple[str, str]:
    """What players read of a thing, with any value, count and charges; and its secret."""
    secrets: list[str] = []

    def public_part(brackets: re.Match[str]) -> str:
        pieces = [piece.strip() for piece in re.split(r"[,;] ", brackets["inside"])]
        if _lists_values(brackets["inside"]):
            return brackets[0]
        public = [piece for piece in pieces if re.fullmatch(_NO_SECRET, piece)]
        secrets.extend(
            [", ".join(piece for piece in pieces if piece not in public)] if public else [brackets["inside"]]
        )
        return " ".join(f"({piece})" for piece in public)

    stop = re.search(rf"{treasure_patterns.NEW_SENTENCE}(?![^()]*\))", text)
    thing, sentence = (text[: stop.start()], text[stop.end() :]) if stop else (text, "")
    public = " ".join(re.sub(_BRACKETS, public_part, thing).split())
    return public, "; ".join(filter(None, (secret.strip(" ,;") for secret in [*secrets, sentence.rstrip(".")])))


def check_brackets(text: str) -> None:
    """With a bracket missing, nobody can tell where the secret ends."""
    if re.search(r"[()]", re.sub(r"\((?:[^()]|\([^()]*\))*\)", "", text)):
        raise Refusal("A bracket is out of place in “{text}”.", text=text)


def _lists_values(text: str) -> bool:
    return bool(re.fullmatch(treasure_patterns.LISTED_VALUES, f"things ({text})"))


def bracketed(text: str) -> str:
    """One thing of a room's treasure, with its secrets in brackets: `a cursed sword -1` is `a sword (cursed, -1)`."""
    end = re.search(_AFTER_THE_NAME, text)
    assert end, "the end of the text always matches"
    name, rest = text[: end.start()], text[end.start() :]
    secrets = []
    if found := re.search(rf"(?i)\b(?:{_MAGIC_THING})\b.*? ({_OF}.+)", name):
        name, secrets = name[: found.start(1)], [found[1]]
    if found := re.search(rf"(?i)\b{_CURSED}\b,? ?", name):
        name, secrets = name[: found.start()] + name[found.end() :], [*secrets, found[0].strip(", ")]
    if found := re.search(_BONUS, name):
        before, after = name[: found.start()], name[found.end() :].strip(" ,")
        # After the name and its bonus, words can only say more of its magic: `sword +1, +3 against trolls`.
        follows_the_name = re.search(
            r"[^\W\d_]{2}", re.sub(rf"(?i)^(?:an?|un[oa]?|{treasure_patterns.AMOUNT}) ", "", before)
        )
        name = before if follows_the_name else f"{before} {after}"
        secrets += [found[0], after] if follows_the_name else [found[0]]
    if not re.search(r"[^\W\d_]", name):
        return text
    public = " ".join(name.split())
    # A secret may also come after the value: `a ring worth 50 gp, cursed`.
    rest = re.sub(rf"(?i),? ({_CURSED}|{_BONUS}.*)$(?<!\))", r" (\1)", rest) if not split(rest)[1] else rest
    return f"{public} ({', '.join(filter(None, secrets))}){rest}" if secrets else text[: end.start()] + rest


def with_secret(tables: Tables, known: Item, written: str, secret: str) -> Item:
    """The thing as it really is, if players take it for `known`. `written` is their name for it, as it was typed."""
    if not secret:
        return known
    limits.check_length(secret, limits.NOTE)
    item, remarks = known.replace(known_as=KnownAs(known.name, known.bonus, known.silver)), []
    for piece in re.split(r"(?<=[,;]) ", secret):
        bare = piece.rstrip(",;")
        bonus = re.fullmatch(rf"(?i)(?:({_CURSED}) )?([+−-]\d{{1,2}})(?: ({_CURSED}))?", bare)
        if bonus and item.bonus == known.bonus:
            item = item.replace(bonus=int(bonus[2].replace("−", "-")))
            remarks += [f"{word}," for word in (bonus[1], bonus[3]) if word]
        elif item.name == known.name and _completes_the_name(written, bare):
            name, magic = items.without_bonus(f"{written} {bare}") if item.damage else (f"{written} {bare}", 0)
            item = item.replace(name=name, bonus=magic or item.bonus)
        elif len(bare.split()) == 1 and (row := items.known(tables, f"{written} {bare}")) and items.says_silver(bare):
            item = item.replace(name=row.name, silver=row.silver)
        else:
            remarks.append(piece)
    return item.replace(remark=" ".join(remarks).rstrip(",;"))


def _completes_the_name(name: str, piece: str) -> bool:
    is_magic = re.search(rf"(?i)\b(?:{_MAGIC_THING})\b", name)
    return bool(is_magic and re.match(f"(?i){_OF}", piece)) and len(f"{name} {piece}") <= limits.NAME


def written(tables: Tables, item: Item, language: Language) -> str:
    """What `split` and `with_secret` read back as this thing, with its secret or its remark."""
    name, secret = items.bare_name(tables, item.as_known).pick(language), secret_of(tables, item, language)
    if _has_a_secret_name(tables, item):
        name = split(bracketed(item.name))[0]
    if not secret:
        return name
    # In brackets, part of a sentence could pass for a value or a count.
    return f"{name} ({secret})" if split(f"{name} ({secret})")[1] == secret else f"{name}. {secret}"


def _has_a_secret_name(tables: Tables, item: Item) -> bool:
    return item.name != item.as_known.name and item.name not in tables.gear


def secret_of(tables: Tables, item: Item, language: Language) -> str:
    """What `written` puts in brackets."""
    known, secrets = item.as_known, []
    if _has_a_secret_name(tables, item):
        secrets.append(split(bracketed(item.name))[1])
    elif (item.name, item.silver) != (known.name, known.silver):
        secrets.append("d'argento" if language == "it" else "silver")
    if item.bonus != known.bonus:
        secrets.append(f"{item.bonus:+}")
    return ", ".join(filter(None, [*secrets, item.remark]))
