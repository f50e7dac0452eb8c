"""Tracing words through grids."""
