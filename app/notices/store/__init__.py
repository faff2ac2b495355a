"""The SQL of feeds, receivers and the outbox."""
