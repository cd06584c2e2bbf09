"""The public site. Nothing here is given a secret, until the campaign has published its keys."""
