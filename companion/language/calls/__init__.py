"""Calls as people say, type or dictate them, in any of the table's languages."""

from .reading import read_call
from .refusals import UnclearCallError
from .spoken import phrasings

__all__ = ["UnclearCallError", "phrasings", "read_call"]
