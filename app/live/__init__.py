"""Requests that wait for a change, and the wake-ups that end the wait."""
