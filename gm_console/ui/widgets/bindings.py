"""What the one-line and the multi-line entry share."""

from textual.actions import parse
from textual.binding import Binding, BindingType
from textual.widget import Widget

# Enter is the page's, and Textual's ctrl+backspace deletes the wrong way.
_ALIASES = {"ctrl+backspace": "ctrl+w", "enter": ""}


def actions_by_key(bindings: list[BindingType]) -> dict[str, str]:
    return {binding.key: binding.action for binding in Binding.make_bindings(bindings)}


def run_binding(widget: Widget, actions: dict[str, str], key: str) -> None:
    """Does at once what the widget would do with the key. Sent as a message, the next key could overtake it."""
    if action := actions.get(_ALIASES.get(key, key)):
        _namespace, name, arguments = parse(action)
        getattr(widget, f"action_{name}")(*arguments)
