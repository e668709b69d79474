"""The `free_spins` bonus."""
