"""What every subject uses: settings, errors, the clock, batching and background work."""
