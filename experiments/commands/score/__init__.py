"""`mootcourt score`."""
