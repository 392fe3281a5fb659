"""`mootcourt steer`: finds each trait's direction in a local model, and tests it by dose."""
