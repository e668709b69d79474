"""A round as a tree of spins and bonuses, its events, and what every kind of bonus must provide."""
