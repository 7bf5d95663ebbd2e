"""From a data set to a finished run folder."""
