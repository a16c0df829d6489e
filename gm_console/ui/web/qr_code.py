"""A QR code drawn in text."""

import segno

_BLOCKS = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}
# The standard asks for a light border of four squares, and phones make do with less.
_BORDERS = (4, 3, 2)
_SCALES = (3, 2, 1)


def qr_rows(text: str, width: int, height: int) -> list[str]:
    """Returns the code as large as fits in that many columns and rows, or [] if it does not fit.

    The rows are meant for white on black: blocks draw the light squares, two to a character.
    """
    code = segno.make_qr(text)
    for scale in _SCALES:
        for border in _BORDERS:
            size = code.symbol_size(scale, border)[0]
            if size <= min(width, 2 * height):
                squares = [[bool(dark) for dark in row] for row in code.matrix_iter(scale, border)]
                # An odd number of rows leaves half of the last character to fill.
                squares.append([False] * int(size))
                pairs = zip(squares[::2], squares[1::2], strict=False)
                return ["".join(_BLOCKS[both] for both in zip(*pair, strict=True)) for pair in pairs]
    return []
