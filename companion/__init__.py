"""A referee for card games played with real decks. docs/reference.md lists the public surface."""
