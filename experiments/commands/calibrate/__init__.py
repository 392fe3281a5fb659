"""`mootcourt calibrate`: fits a judge to a stored run."""
