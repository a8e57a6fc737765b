"""What Poker Menteur and Liar's Poker share: calls, a challenge, a reveal and a verdict."""
