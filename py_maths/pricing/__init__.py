"""What a whole game returns: exactly where that fits the work budget, and otherwise by simulation."""
