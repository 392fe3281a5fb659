"""Self-play recipes. `data/recipes.yaml` has each one's rules, and its plug-in here supplies the sources."""
