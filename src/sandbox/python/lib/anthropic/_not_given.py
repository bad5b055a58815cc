"""Markers for an argument that is left out of a request."""


class NotGiven:
    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "NOT_GIVEN"


class Omit:
    def __bool__(self) -> bool:
        return False


NOT_GIVEN = not_given = NotGiven()
omit = Omit()


def is_given(value: object) -> bool:
    return not isinstance(value, (NotGiven, Omit))
