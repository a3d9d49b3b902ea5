"""How anything in Droom says no."""


class Refused(Exception):
    """A request that was not accepted, and changed nothing.

    `code` is stable: programs branch on it, and pages translate it as `refusal.<code>`, filling
    the sentence from `details`. `message` says the same in English.
    """

    def __init__(self, code: str, message: str, /, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details
