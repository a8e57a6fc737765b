"""From a picture to its cards. `recogniser.py` shows the flow."""
