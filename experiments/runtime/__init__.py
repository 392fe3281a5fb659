"""Plays episodes: the runner, its workers, and the budget, rate limits and retries around each call."""
