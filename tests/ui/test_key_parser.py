"""From the characters that a terminal sends to keys. Each text in a list is what one read brings."""

import asyncio

import pytest
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser

from gm_console.ui.toolkit.input.key_parser import KeyParser
from gm_console.ui.toolkit.input.keyboard import Keyboard, key_of


def named(messages):
    names = []
    for message in messages:
        if isinstance(message, events.Key):
            names.append(key_of(message))
        elif isinstance(message, events.Paste):
            names.append(f"pasted {message.text}")
        else:
            names.append(type(message).__name__)
    return names


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        (["\x1b\r"], ["escape", "enter"]),
        (["\x1b", "\r"], ["escape", "enter"]),
        (["15\x1b2-"], ["1", "5", "escape", "2", "-"]),
        (["\x1b-"], ["escape", "-"]),
        (["\x1b:"], ["escape", ":"]),
        (["\x1b\x1b\r"], ["escape", "escape", "enter"]),
        (["\x1b", "n"], ["escape", "n"]),
        (["\x1b", "f"], ["escape", "f"]),
        (["\x1b\x1b[A"], ["escape", "up"]),
        (["\x1b", "\x1b[<0;3;4M"], ["escape", "MouseDown"]),
    ],
)
def test_escape_and_the_key_behind_it_are_two_keys(reads, keys):
    parser = KeyParser()
    assert named(message for text in reads for message in parser.feed(text)) == keys


async def test_the_keys_of_one_read_are_one_burst_though_they_are_handed_over_one_by_one():
    keyboard, (first, *rest) = Keyboard(), KeyParser().feed("next")
    keyboard.waiting.append(first)
    asyncio.get_running_loop().call_soon(keyboard.waiting.extend, rest)
    assert named(await keyboard.burst()) == list("next")


def test_what_may_be_alt_with_a_letter_is_escape_and_plays_nothing():
    assert named(KeyParser().feed("\x1bn")) == ["escape"]


def test_option_on_a_mac_moves_and_deletes_by_words():
    assert named(KeyParser().feed("\x1bb\x1bf\x1b\x7f")) == ["ctrl+left", "ctrl+right", "ctrl+w"]


def test_escape_alone_comes_once_when_its_wait_is_over():
    parser = KeyParser()
    parser.escape_seconds = 3600
    assert named([*parser.feed("\x1b"), *parser.tick()]) == []
    parser.escape_due -= 3600
    assert named([*parser.tick(), *parser.tick(), *parser.feed("2")]) == ["escape", "2"]


def test_every_sequence_that_textual_knows_means_the_same_wherever_it_is_cut():
    sequences = [sequence for sequence in ANSI_SEQUENCES_KEYS if sequence.startswith(("\x1b[", "\x1bO"))]
    for sequence in [*sequences, "\x1b[27u", "\x1b[<0;3;4M", "\x1b[I", "\x1b[?2026;2$y"]:
        expected = named(XTermParser().feed(sequence))
        for cut in range(len(sequence)):
            parser = KeyParser()
            assert named([*parser.feed(sequence[:cut]), *parser.feed(sequence[cut:])]) == expected, (sequence, cut)


def test_an_escape_byte_in_a_paste_is_no_key_wherever_the_paste_is_cut():
    sent = "\x1b[200~one \x1b[31mred \x1b2\x1b[201~\x1b\r"
    for cut in range(len(sent)):
        parser = KeyParser()
        messages = [*parser.feed(sent[:cut]), *parser.feed(sent[cut:])]
        assert named(messages) == ["pasted one red 2", "escape", "enter"], cut
