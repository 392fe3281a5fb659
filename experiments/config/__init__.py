"""The keys of every command: their types, their defaults, and how a command line sets them."""
