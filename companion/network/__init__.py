"""The Pi's Wi-Fi: its own hotspot, the networks that it knows, and moving between them."""
