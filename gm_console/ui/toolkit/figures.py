"""Numbers and names in blocks, as large as there is room for. Textual's Digits has one size, and no letters."""

from functools import lru_cache

from gm_console.model.spelling import fold

# Five rows of dots for each.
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
    return (_DOTS_HIGH * scale + 1) // 2 or 1


@lru_cache(maxsize=256)
def large(text: str, scale: int) -> tuple[str, ...]:
    """Rows of one width. At scale 0 it is the text itself."""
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
    """The largest scale at which the text fits."""
    scale = 0
    while height(scale + 1) <= rows and len(large(text, 1)[0]) * (scale + 1) <= width:
        scale += 1
    return scale


def lettered(name: str, width: int) -> tuple[str, ...]:
    """A name's first word, less its accents. Nothing if it does not fit, or has a letter that is not drawn here."""
    word = fold(name.split()[0]).upper()
    rows = large(word, 1) if word and set(word) <= _GLYPHS.keys() else ()
    return rows if rows and len(rows[0]) <= width else ()
