"""Stat lines, as adventures print them.

The first command of any sort imports this package, so its patterns are plain strings, which `re` compiles on first use.
"""

from gm_console.commands.statline.lines import one_line
from gm_console.commands.statline.reading import Reading, read
from gm_console.commands.statline.recognising import holds_numbers, looks_like_one

__all__ = ["Reading", "holds_numbers", "looks_like_one", "one_line", "read"]
