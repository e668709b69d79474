"""Stake Engine's files: rounds played in advance, and the weights with which a server draws them."""
