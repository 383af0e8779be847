"""Trains the picture reader's networks on pages that it draws itself. docs/photos.md has the command."""
