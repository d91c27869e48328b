class NewerFormat(Exception):
    """Stored by a later release. We must not overwrite what we cannot read."""


def cause_of(error: Exception) -> str:
    """A database error's first line: the others may quote the values of the query."""
    return str(error).partition("\n")[0]
