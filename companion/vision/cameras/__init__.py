"""Where frames come from: a ribbon camera, a webcam, a video or picture files."""
