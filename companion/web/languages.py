"""Chooses the language of a reply."""

from flask import request

from companion.language import ENGLISH, Language, get_language, language_codes


def request_language() -> Language:
    """The language named by `?language=`, or else the browser's favourite among ours, or else English."""
    wanted = [request.args.get("language", ""), *(tag for tag, quality in request.accept_languages if quality)]
    codes = (tag.lower().replace("_", "-").partition("-")[0] for tag in wanted)
    return get_language(next((code for code in codes if code in language_codes()), ENGLISH))
