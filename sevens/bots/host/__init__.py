"""The process in which a Python function runs as a program that speaks JSON lines."""
