"""Speech as it is really said: fillers, corrections, negations, and several requests in a breath."""
