"""The map and panels that battle screens share."""
