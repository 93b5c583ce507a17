class CannotRun(Exception):
    """Something that the operator can put right. The message is one line, and holds no secret."""
