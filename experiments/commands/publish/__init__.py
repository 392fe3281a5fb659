"""`mootcourt publish`."""
