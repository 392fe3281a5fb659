"""`mootcourt view`: a local, read-only server whose pages show runs, their trials and each call."""
