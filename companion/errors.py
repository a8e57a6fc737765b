"""Every refusal: a sentence for people and a code for programs."""


class CompanionError(Exception):
    """The root of everything that the companion refuses or cannot do."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


class BadInputError(CompanionError):
    """The input is wrong whenever it is sent."""


class NotNowError(CompanionError):
    """The input is well formed, but the game does not allow it at this point."""


class TooLargeError(CompanionError):
    """The input is over a size limit."""


class DeviceError(CompanionError):
    """The camera, pins, models, storage or network let us down."""


class DamagedError(DeviceError):
    """What is stored cannot be read back."""
