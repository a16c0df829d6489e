"""A mypy plugin which checks that the keywords of `StoredValue.replace`, and of its callers, are real fields."""

from mypy.nodes import ARG_NAMED_OPT
from mypy.plugin import Plugin
from mypy.types import Instance, get_proper_type

CREATURE = "gm_console.model.creature.Creature"
HANDED_ON = {
    "gm_console.rules.scene.Scene.change": CREATURE,
    "gm_console.rules.scene.Scene.change_world": "gm_console.model.state.World",
    "gm_console.rules.scene.Scene.change_state": "gm_console.model.state.State",
    "gm_console.rules.status_changes.update": CREATURE,
}


def with_fields(signature, struct):
    """The signature, with an optional keyword for each field in place of its `**changes`."""
    fields = struct.get("__init__").type
    return signature.copy_modified(
        arg_types=[*signature.arg_types[:-1], *fields.arg_types[1:]],
        arg_kinds=[*signature.arg_kinds[:-1], *[ARG_NAMED_OPT] * len(fields.arg_names[1:])],
        arg_names=[*signature.arg_names[:-1], *fields.arg_names[1:]],
    )


def own_fields(context):
    owner = get_proper_type(context.type)
    if isinstance(owner, Instance) and owner.type.has_base("gm_console.model.stored_value.StoredValue"):
        return with_fields(context.default_signature, owner.type)
    return context.default_signature


class FieldsPlugin(Plugin):
    def get_method_signature_hook(self, fullname):
        return own_fields if fullname.endswith(".replace") else self.get_function_signature_hook(fullname)

    def get_function_signature_hook(self, fullname):
        if fullname not in HANDED_ON:
            return None
        return lambda context: with_fields(
            context.default_signature, self.lookup_fully_qualified(HANDED_ON[fullname]).node
        )


def plugin(_version):
    return FieldsPlugin
