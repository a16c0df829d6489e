"""Screens as SVG: one as a still picture, or several in turn.

Textual's own export has one frame, and leaves gaps between the blocks that large figures are made of.
"""

import re
from html import escape
from itertools import accumulate

from rich.cells import cell_len

# DejaVu Sans Mono and Menlo at this size are as wide as a cell. Other fonts are stretched to fit.
FONT = "15px Menlo, 'DejaVu Sans Mono', Consolas, monospace"
WIDE, HIGH, BASELINE, MARGIN = 9, 18, 14, 10
# Each is drawn as a rectangle: its top and its height, in half cells.
BLOCKS = {"█": (0, 2), "▀": (0, 1), "▄": (1, 1)}
PIECES = re.compile(r"█+|▀+|▄+|[ -~À-ÿ]+|(.)\1*")


def frame(app):
    """The rows that a running app shows, each as SVG, and the colour behind them."""
    rows = app.screen._compositor.render_strips()
    paper = app.screen.background_colors[1].hex6.lower()
    return [_row(row.simplify(), app.ansi_theme, paper) for row in rows], paper, app.size


def _row(strip, theme, paper):
    behind, words, column = [], [], 0
    for text, style, _control in strip:
        ink, ground = style.color.get_truecolor(theme).hex, style.bgcolor.get_truecolor(theme, foreground=False).hex
        ink, ground = (ground, ink) if style.reverse else (ink, ground)
        if ground != paper:
            behind.append(_rectangle(column, cell_len(text), ground))
        for piece in (found[0] for found in PIECES.finditer(text)):
            if piece[0] in BLOCKS:
                behind.append(_rectangle(column, len(piece), ink, *BLOCKS[piece[0]]))
            elif shown := piece.strip():
                x, bold = (column + piece.index(shown)) * WIDE, ' class="b"' if style.bold else ""
                words.append(f'<text x="{x}" y="{BASELINE}" textLength="{cell_len(shown) * WIDE}" fill="{ink}"{bold}>')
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
    _rows, paper, (columns, lines) = frames[0]
    width, height = columns * WIDE + 2 * MARGIN, lines * HIGH + 2 * MARGIN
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
