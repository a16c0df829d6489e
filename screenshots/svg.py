"""Screens as SVG: one as a still picture, or several in turn.

Textual's own export has one frame, and leaves gaps between the blocks that large figures are made of.
"""

import re
from html import escape
from itertools import accumulate

from rich.cells import cell_len
from rich.color import Color, blend_rgb
from rich.style import Style

# DejaVu Sans Mono and Menlo at this size are as wide as a cell. Other fonts are stretched to fit.
FONT = "15px Menlo, 'DejaVu Sans Mono', Consolas, monospace"
WIDE, HIGH, BASELINE, MARGIN = 9, 18, 14, 10
# Each is drawn as a rectangle: its top and its height, in half cells.
BLOCKS = {"█": (0, 2), "▀": (0, 1), "▄": (1, 1)}
PIECES = re.compile(r"█+|▀+|▄+|[ -~À-ÿ]+|(.)\1*")


def frame(app, caption=None):
    """The rows that a running app shows, each as SVG; the colour behind them; and its width in cells."""
    rows = [
        [_painted(piece, app.ansi_theme) for piece in row.simplify()] for row in app.screen._compositor.render_strips()
    ]
    _text, _ink, paper, _bold = rows[0][-1]
    if caption is not None:
        rows += [[], [(caption.center(app.size.width), app.current_theme.primary, paper, True)]]
    return [_row(row, paper) for row in rows], paper, app.size.width


def _painted(segment, terminal):
    """Its text, its two colours, and whether it is bold. `terminal` has the colours that a style leaves open."""
    style = segment.style or Style()
    ink = (style.color or Color.default()).get_truecolor(terminal)
    ground = (style.bgcolor or Color.default()).get_truecolor(terminal, foreground=False)
    ink = blend_rgb(ink, ground, 0.4) if style.dim else ink
    ink, ground = (ground, ink) if style.reverse else (ink, ground)
    return segment.text, ink.hex, ground.hex, style.bold


def _row(pieces, paper):
    behind, words, column = [], [], 0
    for text, ink, ground, bold in pieces:
        if ground != paper:
            behind.append(_rectangle(column, cell_len(text), ground))
        for piece in (found[0] for found in PIECES.finditer(text)):
            if piece[0] in BLOCKS:
                behind.append(_rectangle(column, len(piece), ink, *BLOCKS[piece[0]]))
            elif shown := piece.strip():
                x, weight = (column + piece.index(shown)) * WIDE, ' class="b"' if bold else ""
                words.append(
                    f'<text x="{x}" y="{BASELINE}" textLength="{cell_len(shown) * WIDE}" fill="{ink}"{weight}>'
                )
                words.append(f"{escape(shown, quote=False)}</text>")
            column += cell_len(piece)
    return "".join(behind + words)


def _rectangle(column, cells, colour, top=0, height=2):
    return (
        f'<rect x="{column * WIDE}" y="{top * HIGH // 2}" width="{cells * WIDE}" height="{height * HIGH // 2}" '
        f'fill="{colour}"/>'
    )


def picture(frames, seconds=None):
    """With `seconds` for each frame, they play in a loop. A viewer that plays nothing shows the first."""
    first, paper, columns = frames[0]
    width, height = columns * WIDE + 2 * MARGIN, len(first) * HIGH + 2 * MARGIN
    # A row that comes back in a later frame is written once.
    ids = {row: f"r{n}" for n, row in enumerate(dict.fromkeys(row for rows, *_ in frames for row in rows))}
    style = f"text{{font:{FONT};white-space:pre}}.b{{font-weight:bold}}rect{{shape-rendering:crispEdges}}"
    if seconds:
        starts = [0, *accumulate(seconds)][:-1]
        stops = (
            f"{100 * at / sum(seconds):.2f}%{{transform:translateY({-n * height}px)}}" for n, at in enumerate(starts)
        )
        style += f"@keyframes play{{{''.join(stops)}}}#reel{{animation:play {sum(seconds):g}s step-end infinite}}"
    placed = (
        "".join(
            f'<use href="#{ids[row]}" x="{MARGIN}" y="{n * height + MARGIN + y * HIGH}"/>' for y, row in enumerate(rows)
        )
        for n, (rows, *_) in enumerate(frames)
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
            ' xml:space="preserve">',
            f"<style>{style}</style><defs>",
            *(f'<g id="{key}">{row}</g>' for row, key in ids.items()),
            f'</defs><rect width="{width}" height="{height}" rx="8" fill="{paper}"/><g id="reel">',
            *placed,
            "</g></svg>\n",
        ]
    )
