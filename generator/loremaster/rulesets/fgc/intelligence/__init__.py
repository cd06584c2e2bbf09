"""Intelligence operations: the covert rolls, what they find, and the lies that they return."""
