"""Reading the settings file as Windows or a person saved it, with each fault named by its line."""

import difflib
import math
import re
import tomllib
from itertools import accumulate
from pathlib import Path

import charset_normalizer
from pydantic import ValidationError

from companion.errors import BadInputError

from .model import Settings

LARGEST_FILE, MOST_DOTS = 2**20, 20
_NARROW, _WIDE = ["utf_8", "cp1252", "latin_1"], ["utf_16", "utf_16_le", "utf_16_be"]
"""What editors save. Latin-1 takes any bytes, so a comment in some other encoding does no harm.
UTF-16 is offered only for a file with zero bytes, or a row of punctuation could pass for Chinese."""
_CAMERA_WORD = re.compile(r"auto|none|picamera|usb:[0-9]{1,3}", re.I)
_HEADING = re.compile(r"\s*\[\s*([\w-]+)\s*\]\s*(#.*)?")
_KEY = re.compile(r"\s*([\w.-]+)\s*=")
_STRING_COMMENT_OR_TRUTH = re.compile(r"""("(?:\\.|[^"\\])*"?|'[^']*'?|#.*)|\b(true|false)\b""", re.I)
_AS_TYPED = str.maketrans("“”„‘’\u00a0", '"""\'\' ', "\ufeff\u200b\x1a")
_DEFAULTS = Settings().model_dump()
_SECTIONS = {section: list(keys) for section, keys in _DEFAULTS.items() if isinstance(keys, dict)}


def read_settings(path: Path) -> Settings:
    try:
        with path.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInputError(f"The settings file {path} cannot be read: {error.strerror}.", "settings") from None
    if len(data) > LARGEST_FILE:
        raise BadInputError(f"{path} is over {LARGEST_FILE // 2**20} MB, too large for a settings file.", "settings")
    readings = charset_normalizer.from_bytes(data, cp_isolation=_WIDE if 0 in data else _NARROW, threshold=math.inf)
    # A banner of symbols can make the wrong byte order look likelier, but only the right one has settings in it.
    file = _File(path, max(map(str, readings), key=lambda text: text.count("=") + text.count("\n"), default="\0"))
    settings = file.settings()
    source = settings.camera.source
    if not (_CAMERA_WORD.fullmatch(source.strip()) or "/" in source or Path(source).exists()):
        choices = '"auto", "none", "picamera", "usb:0" or a path'
        raise file.fault(file.line_of("camera", "source"), f"source: “{source[:40]}” is not {choices}")
    taken: dict[int, str] = {}
    # Defaults come first, so that the line named is one that was written.
    for key, pin in sorted(settings.pins.uses(), key=lambda use: file.line_of("pins", use[0])):
        if pin in taken:
            first = file.line_of("pins", taken[pin])
            where = f"on line {first}" if first else "by default. Give that another pin, or false"
            raise file.fault(file.line_of("pins", key), f"pin {pin} is used twice: {taken[pin]} has it {where}")
        taken[pin] = key
    return settings


class _File:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._lines = path, list[str]()
        self._line_numbers: dict[tuple[str, ...], int] = {}
        section: tuple[str, ...] = ()
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text.translate(_AS_TYPED)), start=1):
            line = _STRING_COMMENT_OR_TRUTH.sub(lambda found: found[1] or found[2].lower(), line)
            if found := _HEADING.fullmatch(line) or _KEY.match(line):
                name = found[1].lower().replace("-", "_")
                line = line.replace(found[1], name, 1)
                place = (name,) if found.re is _HEADING else (*section, *name.split("."))
                section = place if found.re is _HEADING else section
                self._line_numbers[place] = number
            if _STRING_COMMENT_OR_TRUTH.sub("", line).count(".") > MOST_DOTS:  # tomllib would take gigabytes over it
                raise self.fault(number, "this name is nested too deep. A setting is like  port = 8080")
            self._lines.append(line)

    def line_of(self, *place: str) -> int:
        """0 if it was not written."""
        return self._line_numbers.get(place, 0)

    def fault(self, line: int, why: str) -> BadInputError:
        return BadInputError(f"{self._path}{f', line {line}' if line else ''}: {why}.", "settings")

    def settings(self) -> Settings:
        try:
            return Settings.model_validate(tomllib.loads("\n".join(self._lines) + "\n"), strict=True)
        except ValidationError as error:
            first = error.errors()[0]
            place = [str(part) for part in first["loc"][:2]]
            if first["type"] == "extra_forbidden":
                why = f"there is no setting “{place[-1][:40]}” here. {_hint(place)}"
            elif first["type"] == "int_type":
                why = f"{place[-1]}: it should be a whole number, with no quotes"
            else:
                why = f"{place[-1]}: {first['msg'].removeprefix('Value error, ').replace('Input', 'it')}"
            raise self.fault(self.line_of(*place) or self.line_of(place[0]), why) from None
        except (ValueError, RecursionError) as error:
            raise self._not_toml(error) from None

    def _not_toml(self, error: Exception) -> BadInputError:
        """Name the line and the cause, which `tomllib` leaves out for some faults and words obscurely for others."""
        bare = [_STRING_COMMENT_OR_TRUTH.sub("", line) for line in self._lines]
        if isinstance(error, RecursionError):
            depths = accumulate((mark in "[{") - (mark in "]}") for mark in "\n".join(bare))
            where = next((place for place, depth in enumerate(depths) if depth > 2), 0)
            number = "\n".join(bare).count("\n", 0, where) + 1
            return self.fault(number, "the brackets are nested too deep. A list is like  [4, 5]")
        if not isinstance(error, tomllib.TOMLDecodeError):  # Python refuses to read thousands of digits
            return self.fault(bare.index(max(bare, key=len)) + 1, "this number is too long")
        number = int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else len(bare)
        if "twice" in str(error) or "overwrite" in str(error):
            return self.fault(number, "this is set twice")
        if padded := re.search(r"(?<![\w.:/-])0+(\d{1,5})(?![\w.])", bare[number - 1]):
            return self.fault(number, f"a number cannot start with 0. Write {padded[1]}")
        return self.fault(number, 'this is not like  port = 8080  or  source = "auto"')


def _hint(place: list[str]) -> str:
    if homes := [section for section, keys in _SECTIONS.items() if place[-1] in keys]:
        return f"It belongs under [{homes[0]}]"
    if place[-1] in _DEFAULTS.keys() - _SECTIONS.keys():
        return "It belongs at the top, above every [heading]"
    known = _SECTIONS[place[0]] if len(place) > 1 else list(_DEFAULTS)
    near = difflib.get_close_matches(place[-1], known, 1)
    return f"Perhaps it should be “{near[0]}”" if near else f"The choices are {', '.join(known)}"
