"""Characters: their travels, their duels and their fates."""
