"""Reads a verdict from a judge's reply."""
