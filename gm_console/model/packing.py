"""Compresses JSON for the campaign file, and removes control characters from JSON that is read back."""

import re
import zlib

import msgspec

from gm_console.model import limits

_REPLACEMENT = "\ufffd".encode()
# The characters that `spelling.clean` refuses, raw and as JSON escapes. Each pattern starts with a fixed byte, which
# makes the scan fast.
_UNSAFE_BYTES = [re.compile(p) for p in (rb"\x7f", rb"\xc2[\x80-\x9f]", rb"\xe2(?:\x80[\xa8-\xae]|\x81[\xa6-\xa9])")]
_ESCAPE = re.compile(
    rb"\\(?:(\\|u[dD][89abAB]..\\u[dD][c-fC-F]..)|[bfnrt]|u(?i:00[0189].|007f|202[89a-e]|206[6-9]|d[89a-f]..))"
)


def strip_controls(text: bytes, *, line_breaks: bool = False) -> bytes:
    """Returns the JSON with U+FFFD in place of each control character in its strings, so none reaches a terminal."""
    for pattern in _UNSAFE_BYTES:
        text = pattern.sub(_REPLACEMENT, text)
    return _ESCAPE.sub(
        lambda found: found[0] if found[1] or (line_breaks and found[0] == rb"\n") else _REPLACEMENT, text
    )


def pack(text: bytes) -> msgspec.Raw:
    """Compresses the text with zlib, and returns it as a base64 JSON string."""
    return msgspec.Raw(msgspec.json.encode(zlib.compress(text)))


def is_packed(value: msgspec.Raw) -> bool:
    return bytes(memoryview(value)[:1]) == b'"'


def unpack(value: msgspec.Raw) -> bytes:
    """Returns the JSON that `pack` was given, or the value itself if it is plain.

    Raises ValueError if it is damaged.
    """
    if not is_packed(value):
        return strip_controls(bytes(value))
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(msgspec.json.decode(value, type=bytes), limits.FILE_BYTES)
    except (zlib.error, msgspec.MsgspecError) as error:
        raise ValueError(error) from None
    if not inflater.eof:
        raise ValueError("cut short, or larger than a campaign can be")
    return strip_controls(text)
