"""Packaged Hydra configs."""
