"""`mootcourt audit`."""
