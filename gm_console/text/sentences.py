"""The sentence of each kind of event."""

import gm_console.events.table  # noqa: F401
from gm_console.events.base import KINDS

_GISTS = {
    "attack": "check.attack",
    "cast": "spell.cast",
    "contest": "check.contest",
    "dies": "dies",
    "hurt": "hurt.hp",
    "morale": "check.morale",
    "overcome": "spell.success",
    "resists": "spell.failure",
    "tie": "spell.tie",
}
SENTENCES = {kind: facts.declared.sentence for kind, facts in KINDS.items()} | {
    f"gist.{name}": KINDS[kind].declared.gist for name, kind in _GISTS.items()
}
