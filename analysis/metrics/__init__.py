"""The statistics that users call. Each takes a frame of trials and returns a frame."""
