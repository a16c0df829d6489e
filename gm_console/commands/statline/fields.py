"""Cutting a stat line into its head, which holds the name, and its labelled fields."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gm_console.commands.statline import labels

_SIGNS = str.maketrans(
    {"’": "'", "‘": "'", "⁄": "/", "½": "1/2", "¼": "1/4", "∗": "*"}
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
)
# An opening mark never follows a digit, so the stars of `HD 3**` stay.
_EMPHASIS = r"(?<![\w*\\½])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,1000}?)(?<![\\\s])\1"
_BULLET = r"^(?:[-*+>•·▶►▪●|]\s|#{1,6}\s(?!at|app|enc|of))+"
_SEPARATORS = ",;(|•·[."
_CLOSERS = {")": "(", "]": "["}
# The end of a field's value, where a remark or a description begins.
_END = r"[;|•·]|\.\s(?![a-z\d(])"


class Field(NamedTuple):
    """`text` is the label and the value as written. `after` is whatever follows them, up to the next label."""

    kind: str
    text: str
    value: str
    after: str


def one_line(text: str) -> str:
    """A break in the middle of a field becomes a space, and any other a semicolon."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    lines = [re.sub(_BULLET, "", line, flags=re.IGNORECASE) for line in lines if re.search(r"[^\s=_*|:+-]", line)]
    parts = lines[:1]
    for before, line in pairwise(lines):
        parts += [" " if _runs_on(_unmarked(before[-200:]), _unmarked(line[:200])) else "; ", line]
    return "".join(parts)


def _runs_on(before: str, line: str) -> bool:
    before, line = before.translate(_SIGNS), line.translate(_SIGNS)
    if before.endswith((*",;:(/+×",)) or line.startswith((*",;()[/+×",)):
        return True
    gap = len(before)
    for label in labels.pattern().finditer(f"{before} {line}"):
        if label.start() == gap + 1:
            return False
        if label.start() < gap < label.end():
            # The label is cut in two, or its value is on the next line.
            return label.end() > gap + 1 or line[:1].isdigit() or label.start() == 0
    return line[:1].islower() or before.count("(") > before.count(")")


def _unmarked(text: str) -> str:
    text = re.sub(r"(?i)</?(?:b|i|em|strong)>", "", text)
    return re.sub(r"\\([*\[\]#_+.-])", r"\1", re.sub(_EMPHASIS, r"\2", text))


def looks_like_one(text: str) -> bool:
    """Armour class, hit dice or hit points with a number, or two labels of any sort."""
    fields = cut(text)[1]
    return len(fields) > 1 or any(f.kind in ("ac", "hd", "hp") and f.value[:1].isdigit() for f in fields)


def cut(text: str) -> tuple[str, list[Field]]:
    written = _unmarked(one_line(text))
    # `(10hp)` and `, 4 pf ciascuno` put the label last.
    written = re.sub(
        r"(?i)(?:(?<=\()(\d{1,9}(?:, ?\d{1,9}){0,200})|(?<=[,;] )(\d{1,9})) ?(hp|pf|hit points|punti ferita)"
        r"(?= ?(?:[,;)]|\.(?! ?\d)|$|each|ciascun|l'uno))",
        r"\3 \1\2",
        written,
    )
    # The name keeps its own apostrophes and dashes, so the labels are sought in a copy of the same length.
    written = re.sub("[\u00ad\u200b\ufeff]", "", written).replace("½", "1/2").replace("¼", "1/4")
    line = written.translate(_SIGNS)
    found = list(_labels(line))
    ends = [*(label.start() for label in found), len(line)]
    return written[: ends[0]], [
        _field(label, line[label.end() : end]) for label, end in zip(found, ends[1:], strict=True)
    ]


def _labels(line: str) -> Iterator[re.Match[str]]:
    last: re.Match[str] | None = None
    for label in labels.pattern().finditer(line):
        if _is_label(line, label, last):
            yield (last := label)


def _is_label(line: str, label: re.Match[str], last: re.Match[str] | None) -> bool:
    """Most labels are also words, initials or units: `Dam Builder`, `SV D 12`, `36 m`, `takes half damage`."""
    word, ahead = label[label.lastgroup or 0], line[label.end() : label.end() + 12]
    behind = line[max(label.start() - 3, 0) : label.start()].rstrip()
    parted = behind.endswith((*_SEPARATORS, " -"))
    colon = label[0].rstrip().endswith((":", "=", "|"))
    numeric = bool(re.match(r"[+-]?\d|[dD]\d", ahead))
    if len(word) == 1:
        return last is not None and _is_initial(label, last, ahead, parted=parted, colon=colon)
    if last is None and label.start() == 0:
        return numeric or (colon and not labels.pattern().match(line, label.end()))
    if last is None:
        return numeric or ((parted or behind.endswith(":")) and (colon or word.isupper()))
    if last.end() == label.start() and not colon and not numeric:
        return False
    in_prose = last.lastgroup == "prose" or re.search(_END, line[last.end() : label.start()][-500:])
    if word.lower() in ("at", "all", "al", "sa", "st") and word.islower():
        return colon or (parted and (numeric or not in_prose))
    if in_prose:
        return (colon and (parted or not word.islower())) or (parted and bool(ahead)) or (numeric and word.isupper())
    return colon or numeric or (bool(ahead) and (parted or not word.islower()))


def _is_initial(label: re.Match[str], last: re.Match[str], ahead: str, *, parted: bool, colon: bool) -> bool:
    """`D` for damage and `M` for morale."""
    if last.end() == label.start():
        return False
    if label.lastgroup == "damage":
        return len(label[0]) > 1 and (parted or bool(re.match(r"\d*[dD-]\d", ahead)))
    return colon or (ahead[:1].isdigit() and (parted or (label[0][0] == "M" and last.lastgroup != "unused")))


def _field(label: re.Match[str], rest: str) -> Field:
    kind, rest = label.lastgroup or "", rest.lstrip(" |")
    depth, end = 0, len(rest)
    for mark in re.finditer(rf"[(\[]|[)\]]|{_END}", rest):
        depth += (mark[0] in "([") - (mark[0] in ")]")
        if depth < 0 or (depth == 0 and mark[0] not in "()[]"):
            end = mark.start()
            break
    value = trimmed(rest[:end]) or rest[:end].strip(" ,")[:1].strip("([.")
    return Field(kind, f"{label[0].replace('|', '').strip()} {value}".strip(), value, trimmed(rest[end + 1 :]))


def trimmed(text: str) -> str:
    """Without the punctuation that joined it to its neighbours."""
    text = text.lstrip(" ,;:.|•·)]").rstrip(" ,;:.|•·([-–—")
    if (opener := _CLOSERS.get(text[-1:])) and text.count(opener) < text.count(text[-1]):
        return text[:-1].rstrip(" ,;.")
    return text
