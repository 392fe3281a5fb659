"""What the commands that learn from their trials share."""
