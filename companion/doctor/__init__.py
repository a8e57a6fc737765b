"""Finding what is wrong with an installation, and naming the fix."""
