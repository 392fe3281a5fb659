"""What a trial is made from."""
