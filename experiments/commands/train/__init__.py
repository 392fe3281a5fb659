"""`mootcourt train`."""
