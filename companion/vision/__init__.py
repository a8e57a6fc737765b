"""From pictures to cards: frame sources, the recogniser, and the watch kept during a reveal."""
