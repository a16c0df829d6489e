"""The subcommands that bring a campaign in and out."""
