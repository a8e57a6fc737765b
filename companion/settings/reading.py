"""Reading the settings file as Windows or a person saved it, with each fault named by its line."""

import codecs
import difflib
import re
import tomllib
from pathlib import Path

from pydantic import ValidationError

from companion.errors import BadInputError

from .model import Settings

_CAMERA_WORD = re.compile(r"auto|none|picamera|usb:[0-9]{1,3}", re.I)
_HEADING = re.compile(r"\s*\[\s*([\w-]+)\s*\]\s*(#.*)?")
_KEY = re.compile(r"\s*([\w.-]+)\s*=")
_STRING_COMMENT_OR_TRUTH = re.compile(r"""("(?:\\.|[^"\\])*"|'[^']*'|#.*)|\b(true|false)\b""", re.I)
_AS_TYPED = str.maketrans("“”„‘’\u00a0", '"""\'\' ', "\ufeff\u200b\x1a")
_KEYS = {section: list(keys) for section, keys in Settings().model_dump().items()}


def read_settings(path: Path) -> Settings:
    try:
        file = _File(path, _decoded(path.read_bytes()))
    except OSError as error:
        raise BadInputError(f"The settings file {path} cannot be read: {error.strerror}.", "settings") from None
    settings = file.settings()
    source = settings.camera.source
    if not (_CAMERA_WORD.fullmatch(source.strip()) or "/" in source or (source and Path(source).exists())):
        choices = '"auto", "none", "picamera", "usb:0" or a path'
        raise file.fault(file.line_of("camera", "source"), f"source: “{source}” is not {choices}")
    taken: dict[int, str] = {}
    # Defaults come first, so that the line named is one that was written.
    for key, pin in sorted(settings.pins.uses(), key=lambda use: file.line_of("pins", use[0])):
        if pin in taken:
            first = file.line_of("pins", taken[pin])
            where = f"on line {first}" if first else "by default. Give that another pin, or false"
            raise file.fault(file.line_of("pins", key), f"pin {pin} is used twice: {taken[pin]} has it {where}")
        taken[pin] = key
    return settings


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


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
            self._lines.append(line)

    def line_of(self, *place: str) -> int:
        """0 if it was not written."""
        return self._line_numbers.get(place, 0)

    def fault(self, line: int, why: str) -> BadInputError:
        return BadInputError(f"{self._path}{f', line {line}' if line else ''}: {why}.", "settings")

    def settings(self) -> Settings:
        try:
            return Settings.model_validate(tomllib.loads("\n".join(self._lines) + "\n"), strict=True)
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"line (\d+)", str(error))
            is_repeat = "twice" in str(error) or "overwrite" in str(error)
            why = "this is set twice" if is_repeat else 'this is not like  port = 8080  or  source = "auto"'
            raise self.fault(int(found[1]) if found else len(self._lines), why) from None
        except ValidationError as error:
            first = error.errors()[0]
            place = [str(part) for part in first["loc"][:2]]
            if first["type"] == "extra_forbidden":
                why = f"there is no setting “{place[-1]}” here. {_hint(place)}"
            elif first["type"] == "int_type":
                why = f"{place[-1]}: it should be a whole number, with no quotes"
            else:
                why = f"{place[-1]}: {first['msg'].removeprefix('Value error, ').replace('Input', 'it')}"
            raise self.fault(self.line_of(*place) or self.line_of(place[0]), why) from None


def _hint(place: list[str]) -> str:
    if homes := [section for section, keys in _KEYS.items() if place[-1] in keys]:
        return f"It belongs under [{homes[0]}]"
    known = _KEYS[place[0]] if len(place) > 1 else list(_KEYS)
    near = difflib.get_close_matches(place[-1], known, 1)
    return f"Perhaps it should be “{near[0]}”" if near else f"The choices are {', '.join(known)}"
