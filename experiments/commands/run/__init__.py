"""`mootcourt run`, for each kind of game that it plays."""
