"""Games for a learner outside the run, as Gymnasium and PettingZoo envs whose other seats are filled."""
