"""Fits the journey's stops to those who sit, and measures them. See docs/journey.md."""
