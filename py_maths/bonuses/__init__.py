"""The kinds of bonus, a folder each. The rest of the package meets them only through `registry`."""
