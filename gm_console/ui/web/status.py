"""What the server reports about itself, to the command line or to the console that started it."""

import msgspec


class ServerStatus(msgspec.Struct, frozen=True):
    """The page's whole `addresses`, the likeliest first, and the number of pages that are open on them."""

    addresses: tuple[str, ...]
    watching: int = 0
