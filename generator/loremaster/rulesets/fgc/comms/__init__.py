"""Communications: providers, their stations and equipment, and outages."""
