"""Statistics that the standard library lacks."""


def students_t(freedom: int) -> float:
    """Return the factor for a 95% interval. It is within 1% from four degrees of freedom on."""
    return 1.96 + 2.4 / (freedom - 1)
