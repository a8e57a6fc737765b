"""The single writer, its log, and its memory of what the camera saw."""
