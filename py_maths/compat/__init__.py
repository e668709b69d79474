"""Released names that the rest of the package does not use."""
