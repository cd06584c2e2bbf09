"""Blockades, commerce raiding, naval scouting and wrecks."""
