"""The prepared adventure, and how far the party has come in it."""

from gm_console.model.base import Count, Fact, Name


class Room(Fact, frozen=True):
    key: Name
    id: Count = 0


class RollTable(Fact, frozen=True):
    name: Name
    id: Count = 0


class Progress(Fact, frozen=True):
    room: Name | None = None
