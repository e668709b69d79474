"""The kinds of bonus. Each module holds one kind's settings, play, events, price and wording."""
