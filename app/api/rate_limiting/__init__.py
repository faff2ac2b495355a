"""Rate limits for each caller: hourly quotas, and a budget of the server's time."""
