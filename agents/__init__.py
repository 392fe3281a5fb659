"""Players, the models behind them, and the traits that condition them."""
