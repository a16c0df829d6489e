"""Draws numbers and names large, in block characters. Textual's Digits has only one size, and no letters."""

from functools import lru_cache

from gm_console.model.spelling import fold

# Each glyph is five rows of dots, separated by spaces.
_GLYPHS = {
    "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###", "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# .## .#. .#.", "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###", "-": ".. .. ## .. ..", "%": "#.# ..# .#. #.. #.#",
    "<": "..# .#. #.. .#. ..#", ">": "#.. .#. ..# .#. #..", ".": ". . . . #",
    ",": ". . . # #", "A": ".#. #.# ### #.# #.#", "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##", "D": "##. #.# #.# #.# ##.", "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..", "G": ".### #... #.## #..# .###", "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###", "J": "..# ..# ..# #.# .#.", "K": "#.# #.# ##. #.# #.#",
    "L": "#.. #.. #.. #.. ###", "M": "#...# ##.## #.#.# #...# #...#", "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.", "P": "##. #.# ##. #.. #..", "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#", "S": ".## #.. .#. ..# ##.", "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###", "V": "#.# #.# #.# #.# .#.", "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#", "Y": "#.# #.# .#. .#. .#.", "Z": "### ..# .#. #.. ###",
    "†": ".#. ### .#. .#. .#.",
}  # fmt: skip
_DOTS_HIGH = 5
# A cell is two dots high, which makes a dot about square.
_CELLS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def height(scale: int) -> int:
    """Returns the number of rows that large text takes at that scale."""
    return (_DOTS_HIGH * scale + 1) // 2 or 1


@lru_cache(maxsize=256)
def large(text: str, scale: int) -> tuple[str, ...]:
    """Returns the text drawn large, as rows of equal width. At scale 0 the only row is the text itself."""
    if not scale:
        return (text,)
    glyphs = [_GLYPHS[character].split() for character in text]
    rows = [".".join(parts) for parts in zip(*glyphs, strict=True)]
    dots = ["".join(dot * scale for dot in row) for row in rows for _ in range(scale)]
    dots = ["." * len(dots[0])] * (len(dots) % 2) + dots
    return tuple(
        "".join(_CELLS[upper + lower] for upper, lower in zip(*dots[y : y + 2], strict=True))
        for y in range(0, len(dots), 2)
    )


def fitting(text: str, width: int, rows: int) -> int:
    """Returns the largest scale for `large` at which the text fits in `width` by `rows`, or 0 for plain text."""
    scale = 0
    while height(scale + 1) <= rows and len(large(text, 1)[0]) * (scale + 1) <= width:
        scale += 1
    return scale


def lettered(name: str, width: int) -> tuple[str, ...]:
    """Returns a name's first word drawn large, without accents.

    The result is empty if the word does not fit, or has a letter that cannot be drawn.
    """
    word = fold(name.split()[0]).upper()
    rows = large(word, 1) if word and set(word) <= _GLYPHS.keys() else ()
    return rows if rows and len(rows[0]) <= width else ()
