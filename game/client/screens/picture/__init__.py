"""Fitting a grid to a picture, on the way to the referee's table."""
