"""The source of `defilade.testing`."""
