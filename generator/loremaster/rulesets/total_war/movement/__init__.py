"""Getting about: on worlds, by civilian transport and by fleet."""
