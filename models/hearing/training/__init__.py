"""Adapting Whisper to the table: `corpus` says what it hears, `augmenting` puts that in a pub, and `fitting` learns."""
