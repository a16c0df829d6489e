"""Reads and writes the secret of a thing: `a ring (cursed)`, `a key. It opens the vault`, `longsword (+1)`.

A room's treasure also has secrets outside brackets, such as the `of levitation` of a potion. `bracketed` moves those
into brackets, so that every secret is read in one way, and the master can see and change it.
"""

import re

from gm_console.model import limits
from gm_console.model.gear import Item, KnownAs
from gm_console.model.lexicon import Language
from gm_console.model.refusal import Refusal
from gm_console.reading import treasure_patterns
from gm_console.reading.lexer import IN_BRACKETS, mask_brackets
from gm_console.reading.number_words import NUMERALS
from gm_console.reading.treasure_patterns import CURSED, LINKING_WORD
from gm_console.rules.classic import items
from gm_console.rules.tables import Tables

_BRACKETS = rf"\((?P<inside>{IN_BRACKETS})(?:\)|$)"
_VALUE = rf"(?:{LINKING_WORD}:? )*{treasure_patterns.AMOUNT} ?{treasure_patterns.COIN}(?: {LINKING_WORD})*"
# A value, a count and charges are public even in brackets.
_NO_SECRET = rf"(?i){_VALUE}|[x×]? ?{treasure_patterns.AMOUNT}|{items.CHARGES}|{LINKING_WORD}"
_BONUS = r"(?<![\d(])[+−]\d{1,2}\b|(?<![\w(])-\d{1,2}\b"
_MAGIC_THING = (
    r"potions?|scrolls?|wands?|staff|staffs|staves|rods?|rings?"
    r"|pozion[ei]|pergamen[ae]|bacchett[ae]|baston[ei]|verga|verghe|anell[oi]"
)
# The words around these nouns say what the thing does, unless they say how it looks: `a healing potion`.
_ALWAYS_MAGIC = r"(?:potion|scroll|wand|pozion|pergamen|bacchett)"
# A ring, a rod or a staff may be an ordinary one, so beside those nouns only these words are secret.
_POWER = (
    r"(?i)magic\w*|enchanted|incantat[oaie]|invisib\w+|prote[ct]t\w+|healing|curativ[oaie]|wish\w*|regenerat\w+"
    r"|teleport\w*|telekine\w+|flying|striking|resistance|control|poison\w*|avvelenat[oaie]"
)
# Before or after any noun, these words say that the thing is more than it seems.
_MAGIC_ADJECTIVE = (
    r"(?i)(?<!\bof )\b(?:magic(?:al)?|enchanted|poisoned|magic(?:[oai]|he)|incantat[oaie]|avvelenat[oaie])(?![\w-]) ?"
)
_BEFORE_A_REMARK = r"(?: ?— ?| [-–] )(?=[^\W\d_])|,? (?=(?:that|which|che) )"
# All that is left of the remark in `a gem that is worth 50 gp`, once the value is taken out.
_SAYS_NOTHING = r"(?:that|which|che)(?: is| are| è| sono)?"
_OF = r"(?:(?:of|di|del|dell[aoe]|dei|degli) |d(?:ell)?['’])"
# A thing's name starts after the last of these words, as after the 2 in `a box with 2 healing potions`.
_BEFORE_A_NAME = rf"(?i).*:|{treasure_patterns.AMOUNT}[x×]?|[x×]|the|of|with|and|in|con|e|di|dozen|dozzina|hundred"
# The end of a name: a bracket, a value, charges, a count, a new sentence, or the end of the text.
_AFTER_THE_NAME = rf"(?i) ?\(|,? (?:{_VALUE}|{items.CHARGES}|[x×] ?\d+$)|{treasure_patterns.NEW_SENTENCE}|$"
_LONGEST_NAME_WITH_VALUE = 600


def split(text: str) -> tuple[str, str]:
    """Splits a thing's text into the part that players may read and its secret.

    A value, a count and charges are public even in brackets: `ring (cursed, 50 gp)` gives `ring (50 gp)` and `cursed`.
    """
    secrets: list[str] = []

    def public_part(brackets: re.Match[str]) -> str:
        pieces = [piece.strip() for piece in re.split(r"[,;] ", brackets["inside"])]
        if _lists_values(brackets["inside"]):
            return brackets[0]
        public = [piece for piece in pieces if re.fullmatch(_NO_SECRET, piece)]
        if public:
            secrets.append(", ".join(piece for piece in pieces if piece not in public))
        else:
            secrets.append(brackets["inside"])
        return " ".join(f"({piece})" for piece in public)

    stop = re.search(treasure_patterns.NEW_SENTENCE_OUTSIDE_BRACKETS, text)
    thing, sentence = (text[: stop.start()], text[stop.end() :]) if stop else (text, "")
    public = " ".join(re.sub(_BRACKETS, public_part, thing).split())
    return public, "; ".join(filter(None, (secret.strip(" ,;") for secret in [*secrets, sentence.rstrip(".")])))


def check_brackets(text: str) -> None:
    """Refuses a text with a bracket missing, since nobody could tell where its secret ends."""
    if re.search(r"[()]", re.sub(rf"\({IN_BRACKETS}\)", "", text)):
        raise Refusal("A bracket is out of place in “{text}”.", text=text)


def _lists_values(text: str) -> bool:
    return bool(re.fullmatch(treasure_patterns.LISTED_VALUES, f"things ({text})"))


def joined(public: str, secret: str) -> str:
    """Writes a thing's public text and its secret as one text, such as `ring (cursed)`, that `split` can take apart."""
    if not secret:
        return public
    in_brackets = f"{public} ({secret})"
    as_a_sentence = f"{public}. {secret}"
    # In brackets, part of a sentence could pass for a value or a count.
    if split(in_brackets)[1] != secret and split(as_a_sentence)[1]:
        return as_a_sentence
    return in_brackets


def has_a_bonus(secret: str) -> bool:
    return bool(re.search(_BONUS, secret))


def may_hold_a_secret(text: str) -> bool:
    """Returns whether a line of a room's treasure has a bonus, a curse, or a noun such as `potion` anywhere."""
    return bool(re.search(rf"(?i)\b(?:{_MAGIC_THING}|{CURSED})\b|{_BONUS}", text))


def has_an_open_secret(text: str) -> bool:
    """Returns whether an entry of a room's treasure has a secret outside brackets, or ends in a noun such as `potion`.

    The words after the next comma may then be more of the secret, as in `a sword +1, flame tongue`.
    """
    return bracketed(text) != text or bool(re.search(rf"(?i)\b(?:{_MAGIC_THING})$", text))


def bracketed(text: str, more_secret: str = "") -> str:
    """Returns an entry of a room's treasure with its secrets in brackets, and `more_secret` after them.

    `a cursed sword -1` becomes `a sword (cursed, -1)`.
    """
    text, remark = _split_remark(re.sub(rf"(?i) [-–—](?= {items.CHARGES})", ",", text))
    more_secret = ", ".join(filter(None, (remark, more_secret)))
    end = re.search(_AFTER_THE_NAME, text)
    assert end, "the end of the text always matches"
    name, rest = text[: end.start()], text[end.start() :]
    rest = _with_later_words_bracketed(name, rest)
    name, ending = _split_magic_ending(name)
    name, curse = _split_curse(name)
    name, bonus = _split_bonus(name)
    name, powers = _split_powers(name)
    if not re.search(r"[^\W\d_]", name):
        name = text[: end.start()]
        return f"{name}{rest} ({more_secret})" if more_secret else name + rest
    # A secret may also come after the value: `a ring worth 50 gp, cursed`.
    if not split(rest)[1]:
        rest = re.sub(rf"(?i),? ({CURSED}|{_BONUS}.*)$(?<!\))", r" (\1)", rest)
    secret = ", ".join(filter(None, (ending, powers, curse, bonus, more_secret)))
    if not secret:
        return text[: end.start()] + rest
    public = re.sub(r"(?i)^(a)n (?![aeiouh])", r"\1 ", " ".join(name.split()).rstrip(","))
    return f"{public} ({secret}){rest}"


def _split_remark(text: str) -> tuple[str, str]:
    """Splits off what the author adds after a dash or `that`: `a key that opens the vault`, `a ring — the duke's`.

    A value or charges at the end stay with the thing. The name after a bare sum is no remark: `50 gp - a gem`.
    """
    found = re.search(_BEFORE_A_REMARK, mask_brackets(text))
    if not found or re.search(treasure_patterns.NEW_SENTENCE, text[: found.start()]):
        return text, ""
    thing, remark = text[: found.start()], text[found.end() :]
    has_a_name = re.search(r"[^\W\d_]", re.sub(treasure_patterns.SUM, "", thing))
    if ending := re.search(rf"(?i),? \(?(?:{_VALUE}|{items.CHARGES})\)?$", remark[-_LONGEST_NAME_WITH_VALUE:]):
        thing, remark = thing + ending[0], remark.removesuffix(ending[0])
    if not has_a_name or re.search(rf"{treasure_patterns.SUM}|{items.CHARGES}|^{LINKING_WORD}$", remark):
        return text, ""
    return thing, "" if re.fullmatch(_SAYS_NOTHING, remark) else remark


def _with_later_words_bracketed(name: str, rest: str) -> str:
    """Returns `rest`, the text from a value or a bracket on, with the secrets in its later words put in brackets.

    In `a 500 gp potion of flying`, `name` is `a`, and `rest` becomes `500 gp potion (of flying)`.
    """
    found = re.fullmatch(rf"(?i)(,? {_VALUE}| ?\([^()]*\)) ([^\W\d_].*)", rest)
    if not found or len(rest) > _LONGEST_NAME_WITH_VALUE:
        return rest
    if re.search(rf"(?i)\b(?:{_MAGIC_THING})$", name) and re.fullmatch(rf"(?i){_OF}[^()]+", found[2]):
        return f"{found[1]} ({found[2]})"
    return f"{found[1]} {bracketed(found[2])}"


def _split_at_of(name: str) -> tuple[str, str]:
    """Splits `potion of flying` into `potion` and `of flying`. Other names have an empty second part."""
    found = re.search(rf"(?i)\b(?:{_MAGIC_THING})\b.*? ({_OF}.+)", name)
    return (name[: found.start(1)].strip(), found[1]) if found else (name, "")


def _split_magic_ending(name: str) -> tuple[str, str]:
    """Splits a magic thing's name from the ending that tells its power, which is empty if there is none.

    The endings of `potion: healing`, `wand of fear` and `scroll with sleep` are `healing`, `of fear` and `with sleep`.
    """
    marked = re.search(rf"(?i)\b(?:{_MAGIC_THING})\b(?: \w+)??(?:: ?| [-–—] |—)(.+)", name)
    if marked and not _split_at_of(name[: marked.start(1)])[1]:
        return name[: marked.start(1)].rstrip(":-–— "), marked[1]
    if held := re.search(rf"(?i){_ALWAYS_MAGIC}\w* ((?:with|con|containing) .+)", name):
        return name[: held.start(1)].strip(), held[1]
    return _split_at_of(name)


def _split_curse(name: str) -> tuple[str, str]:
    found = re.search(rf"(?i)\b{CURSED}\b,? ?", name)
    return (name[: found.start()] + name[found.end() :], found[0].strip(", ")) if found else (name, "")


def _split_bonus(name: str) -> tuple[str, str]:
    """Splits off a bonus. If it follows the name, the words after it go too: `sword +1, +3 against trolls`."""
    found = re.search(_BONUS, name)
    if not found:
        return name, ""
    before, after = name[: found.start()], name[found.end() :].strip(" ,")
    if re.search(r"[^\W\d_]{2}", re.sub(treasure_patterns.LEADING_COUNT, "", before)):
        return before, ", ".join(filter(None, (found[0], after)))
    return f"{before} {after}", found[0]


def _split_powers(name: str) -> tuple[str, str]:
    """Splits off the words beside a noun that say what it does: `healing potion`, `pozione curativa`, `magic mace`."""
    words = name.split()
    noun = next((place for place, word in enumerate(words) if re.fullmatch(f"(?i){_MAGIC_THING}", word)), None)
    if noun is None:
        return re.sub(_MAGIC_ADJECTIVE, "", name), " ".join(map(str.strip, re.findall(_MAGIC_ADJECTIVE, name)))
    start = noun
    while start and not _comes_before_a_name(words[start - 1]):
        start -= 1
    public, secret = words[:start], []
    for word in words[start:]:
        if re.match(f"(?i){_ALWAYS_MAGIC}", words[noun]):
            is_secret = word != words[noun] and not re.fullmatch(treasure_patterns.APPEARANCE, word)
        else:
            is_secret = bool(re.fullmatch(_POWER, word))
        if is_secret:
            secret.append(word)
        else:
            public.append(word)
    return " ".join(public), " ".join(secret)


def _comes_before_a_name(word: str) -> bool:
    return word.lower() in NUMERALS or bool(re.fullmatch(_BEFORE_A_NAME, word))


def with_secret(tables: Tables, known: Item, written: str, secret: str) -> Item:
    """Returns the real item, given the item `known` that players take it for and the text of its `secret`.

    A secret may give a bonus, silver or the rest of the name, and anything else in it becomes the item's remark.
    `written` is the public name as it was typed.
    """
    if not secret:
        return known
    limits.check_length(secret, limits.NOTE)
    # `wands ×2` beside `Wand` would tell players which of the three are alike.
    known = known.replace(name=items.as_a_bare_noun(known.name))
    item, remarks = known.replace(known_as=KnownAs(known.name, known.bonus, known.silver)), []
    for piece in re.split(r"(?<=[,;]) ", secret):
        bare = piece.rstrip(",;")
        bonus = re.fullmatch(rf"(?i)(?:({CURSED}) )?([+−-]\d{{1,2}})(?: ({CURSED}))?", bare)
        if bonus and item.bonus == known.bonus:
            item = item.replace(bonus=int(bonus[2].replace("−", "-")))
            remarks += [f"{word}," for word in (bonus[1], bonus[3]) if word]
        elif item.name == known.name and _completes_the_name(written, bare):
            whole_name = f"{items.in_the_singular(written)} {bare}"
            name, magic = items.without_bonus(whole_name) if item.damage else (whole_name, 0)
            item = item.replace(name=name, bonus=magic or item.bonus)
        elif len(bare.split()) == 1 and (row := items.known(tables, f"{written} {bare}")) and items.says_silver(bare):
            item = item.replace(name=row.name, silver=row.silver)
        else:
            remarks.append(piece)
    return item.replace(remark=" ".join(remarks).rstrip(",;"))


def _completes_the_name(name: str, piece: str) -> bool:
    """Returns whether a piece of a secret is the rest of the name, as `of flying` is for `potion`."""
    is_magic = re.search(rf"(?i)\b(?:{_MAGIC_THING})\b", name)
    return bool(is_magic and re.match(f"(?i){_OF}", piece)) and len(f"{name} {piece}") <= limits.NAME


def written(tables: Tables, item: Item, language: Language) -> str:
    """Returns the text that `split` and `with_secret` read back as this thing, with its secret or its remark."""
    name, secret = items.bare_name(tables, item.as_known).pick(language), secret_of(tables, item, language)
    if _has_a_secret_name(tables, item):
        name = _split_at_of(item.name)[0]
    return joined(name, secret)


def _has_a_secret_name(tables: Tables, item: Item) -> bool:
    return item.name != item.as_known.name and item.name not in tables.gear


def secret_of(tables: Tables, item: Item, language: Language) -> str:
    """Returns a thing's secret or remark as it is typed in brackets: `of flying`, `+1, cursed`."""
    known, secrets = item.as_known, []
    if _has_a_secret_name(tables, item):
        secrets.append(_split_at_of(item.name)[1])
    elif (item.name, item.silver) != (known.name, known.silver):
        secrets.append("d'argento" if language == "it" else "silver")
    if item.bonus != known.bonus:
        secrets.append(f"{item.bonus:+}")
    return ", ".join(filter(None, [*secrets, item.remark]))
