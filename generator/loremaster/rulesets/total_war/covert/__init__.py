"""Intelligence, propaganda and pirates."""
