"""The names of things that events and refusals refer to by key."""

from gm_console.model.refusal import N_

PURPOSES = {
    "ability": N_("ability check"),
    "attack": N_("attack"),
    "bandage": N_("bandage"),
    "bleeding": N_("length of the bleeding"),
    "bone_save": N_("time to the bone save"),
    "broken": N_("weeks to knit"),
    "coma": N_("weeks unconscious"),
    "concussion": N_("rounds to wake"),
    "gold": N_("gold"),
    "damage": N_("damage"),
    "death_save": N_("save against death"),
    "door": N_("forcing a door"),
    "fatal": N_("turns to live"),
    "gear": N_("armour and helmet"),
    "healing": N_("healing"),
    "hit_die": N_("hit die"),
    "hit_points": N_("hit points"),
    "knocked_out": N_("time knocked out"),
    "listen": N_("listening"),
    "madness": N_("against madness"),
    "morale": N_("morale"),
    "push": N_("using a broken limb"),
    "reaction": N_("reaction"),
    "recover_pf": N_("PF recovery"),
    "recover_pp": N_("PP recovery"),
    "recover_ps": N_("PS recovery"),
    "resist": N_("resistance"),
    "rest": N_("a night's rest"),
    "roll": N_("free roll"),
    "save": N_("saving throw"),
    "score": N_("score, best three"),
    "search": N_("searching"),
    "severed": N_("rounds to live"),
    "skill": N_("thief skill"),
    "success": N_("the spell's success"),
    "test": N_("test"),
    "count": N_("number appearing"),
    "missile": N_("magic missile"),
    "sleep": N_("hit dice put to sleep"),
    "surprise": N_("surprise"),
    "table": N_("table"),
    "treasure": N_("treasure"),
    "duration": N_("duration"),
    "turning": N_("turning the undead"),
    "turned": N_("hit dice turned"),
    "wandering": N_("wandering monsters"),
    "wound": N_("Death and Dismemberment"),
}

CAUSES = {
    "damage": N_("injuries"),
    "bleeding": N_("blood loss"),
    "effect": N_("a lasting effect"),
    "fatal": N_("fatal wound"),
    "severed": N_("severed limb"),
    "instant": N_("instant death"),
    "rise": N_("failed to rise"),
    "finish": N_("killing blow"),
    "master": N_("the master's word"),
    "save": N_("a failed save"),
    "poison": N_("poison"),
    "drain": N_("level drain"),
    "turning": N_("turning"),
    "unknown": N_("cause unknown"),
}

DEATHS_BY = {
    "damage": N_("of injuries"),
    "bleeding": N_("of blood loss"),
    "effect": N_("as time runs out"),
    "fatal": N_("of the fatal wound"),
    "severed": N_("of the severed limb"),
    "instant": N_("on the spot"),
    "rise": N_("trying to rise"),
    "finish": N_("under a killing blow"),
    "master": N_("by the master's word"),
    "save": N_("on failing the save"),
    "poison": N_("of poison"),
    "drain": N_("drained of all life"),
    "turning": N_("before the holy symbol"),
    "unknown": N_("of an unknown cause"),
}

BONUSES = {
    "to_hit": N_("to hit"),
    "to_damage": N_("to damage"),
    "to_ac": N_("to armour class"),
    "to_save": N_("to saves"),
}

OUTCOMES = {"success": N_("success"), "tie": N_("a tie"), "failure": N_("failure")}

STATUSES = {"up": N_("up"), "unconscious": N_("unconscious"), "dead": N_("dead")}

LIMITS = {
    "hands": N_("weapons and shield"),
    "large": N_("large weapon or shield"),
    "small-weapon": N_("small weapons"),
    "ammo": N_("ammunition"),
    "bulky": N_("bulky things"),
    "small": N_("small things"),
    "gold": N_("gold"),
}

# Each limit of load has the words for passing it by one, and by more.
EXCESSES = {
    "hands": (N_("one weapon too many"), N_("{count} weapons too many")),
    "large": (N_("one large weapon or shield too many"), N_("{count} large weapons or shields too many")),
    "small-weapon": (N_("one small weapon too many"), N_("{count} small weapons too many")),
    "ammo": (N_("one piece of ammunition too many"), N_("{count} pieces of ammunition too many")),
    "bulky": (N_("one bulky thing too many"), N_("{count} bulky things too many")),
    "small": (N_("one small thing too many"), N_("{count} small things too many")),
    "gold": (N_("1 gp too much"), N_("{count} gp too much")),
}

CARES = {"rest": N_("at rest"), "hospital": N_("in hospital"), "asylum": N_("in psychiatric care")}
