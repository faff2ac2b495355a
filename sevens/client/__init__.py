"""`sevens.Client`, the one HTTP client, which the commands and the examples also use."""
