"""The paid spin's hits and returns as formulas, which follow the strips and the paytable."""
