"""Each kind of event, declared once: its facts, its sentence, its tone, what players get, and what follows."""
