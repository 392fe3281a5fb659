"""Those who take seats. A player turns its seat's observation into a move, usually by asking a model."""
