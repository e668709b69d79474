"""From a game file to a `Game`, or to a refusal that names the place and the mend."""
