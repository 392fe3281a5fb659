"""`mootcourt selfplay`."""
