"""Records, receipts and verifying. Nothing here needs a server or a database."""
