"""What audiences are told. Each kind has a template of the same name in `templates/`."""
