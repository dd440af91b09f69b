"""Stands in for the package that games written on replit.com use to clear the screen."""


def clear() -> None:
    print("\033[H\033[2J", end="", flush=True)


def __getattr__(name: str) -> object:
    """Reports the package as missing to a game that needs more of it."""
    if name.startswith("__"):
        raise AttributeError(name)
    raise ModuleNotFoundError("No module named 'replit'")
