"""What users do: create, check, submit, resolve, verify."""
