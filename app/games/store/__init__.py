"""The SQL that reads and writes games. Each function takes its connection from the caller."""
