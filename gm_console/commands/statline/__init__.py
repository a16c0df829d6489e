"""Stat lines, as adventures print them.

Every launch imports this package, so its patterns are plain strings, which `re` compiles on first use.
"""

from gm_console.commands.statline.fields import looks_like_one, one_line
from gm_console.commands.statline.reading import Reading, read

__all__ = ["Reading", "looks_like_one", "one_line", "read"]
