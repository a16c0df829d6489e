"""Every kind of event, declared once with its facts, its sentence, its tone, what players read, and its follow-up."""
