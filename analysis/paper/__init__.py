"""The files for a paper, which `mootcourt publish` writes."""
