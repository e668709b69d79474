"""Takes the place of a module that the player's Python imports and never uses."""

__all__ = ()


class LeftOut:
    """Stands for each of the module's names, so that they can be imported, extended and used as types."""

    def __init__(self, *_args: object, **_keywords: object) -> None:
        raise NotImplementedError(f"{__name__} is left out of the player's Python.")


def __getattr__(name: str) -> type[LeftOut]:
    if name.startswith("__"):
        raise AttributeError(name)
    return LeftOut
