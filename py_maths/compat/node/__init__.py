"""The hold-and-win node: the bonus's own rules, with seeding, integer ids and failing closed."""
