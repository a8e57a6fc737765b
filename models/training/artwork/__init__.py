"""What scenes are made of: published decks and photographs, and invented decks, jokers and props."""
