"""Reads calls and says facts. Each language is one folder of Fluent files."""

from .catalogue import ENGLISH, add_words, check_language, code_of, get_language, language_codes
from .wording import Language

__all__ = ["ENGLISH", "Language", "add_words", "check_language", "code_of", "get_language", "language_codes"]
