"""Finding the Mayhem grid in a picture, and keeping hold of it."""
