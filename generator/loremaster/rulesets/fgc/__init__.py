"""Fan Council 3062."""
