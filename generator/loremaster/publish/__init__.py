"""Private reports, site pages and maps."""
