"""The SQL of the operator's tools."""
