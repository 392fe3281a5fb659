"""The intervals and regressions that the metrics are built from."""
