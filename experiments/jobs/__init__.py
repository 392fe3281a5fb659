"""A job is one command's work in one run folder. This package defines jobs and carries them out."""
