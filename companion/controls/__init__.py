"""Buttons, LEDs and the buzzer."""
