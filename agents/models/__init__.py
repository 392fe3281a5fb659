"""Model clients. `providers` lists them."""
