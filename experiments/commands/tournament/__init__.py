"""`mootcourt tournament`."""
