"""A club's games as a whole: its ledger, its standings, and screening them for cheats."""
