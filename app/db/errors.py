"""The database's errors, in types that do not depend on its driver."""


class StoreError(Exception):
    """Its message is one line for an operator, and can follow "Cannot use the database:"."""


class Unavailable(StoreError):
    """The database did not respond, or cannot accept a write now."""


class PlayerErased(Exception):
    """The player was erased while their request was under way."""
