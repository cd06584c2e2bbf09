"""The games. Each is found through the `loremaster.rulesets` entry point."""
