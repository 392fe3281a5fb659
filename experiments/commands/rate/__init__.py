"""`mootcourt rate`: has people rule on a blind sample of a run's trials, and reads their rulings back."""
