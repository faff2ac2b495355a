"""The rules of Sevens and the format of its log: pure and immutable."""
