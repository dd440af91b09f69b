"""Stands in for the sounds of Windows, which do not affect the rules."""


def __getattr__(name: str) -> object:
    """Makes each constant, such as SND_ASYNC, zero, and each function silent."""
    if name.startswith("__"):
        raise AttributeError(name)
    return 0 if name.isupper() else lambda *arguments, **options: None
