"""The SQL of oversight."""
