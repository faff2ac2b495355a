"""What happens to games without a request: timeouts, outages and the moves of `expert`."""
