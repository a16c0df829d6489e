"""The campaign file, its lock and its backups."""
