"""Orchestrators: policies that read a case and the opposing traits, and choose a team."""
