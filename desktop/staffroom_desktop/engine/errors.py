class Trouble(Exception):
    """Its text is advice for the person at the laptop. An interface may translate it by its code."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class Unreachable(Trouble):
    """The server did not answer, or is restarting. Trying again later is right."""


class Refused(Trouble):
    """The server said no. Its own error code is the code."""

    def __init__(self, status: int, code: str, text: str) -> None:
        super().__init__(code, text)
        self.status = status
