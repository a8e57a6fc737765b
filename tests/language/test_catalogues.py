"""Every fact has a sound message in every language."""

import importlib
import pkgutil
from dataclasses import fields
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import companion
from companion.facts import FACTS, Together, Verbatim

ROOT = Path(companion.__file__).parent / "language"
CODES = sorted({file.parent.name for file in ROOT.glob("*/*.ftl")})


class Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def messages(code, page=False):
    files = [file for file in (ROOT / code).glob("*.ftl") if file.name.startswith("page") == page]
    entries = [entry for file in files for entry in FluentParser().parse(file.read_text("utf-8")).body]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    names = [message.id.name for message in found]
    assert {name for name in names if names.count(name) > 1} == set()
    return dict(zip(names, found, strict=True))


@pytest.fixture(scope="module")
def facts():
    for module in pkgutil.walk_packages(companion.__path__, "companion."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    ours = (fact for fact in FACTS.values() if fact.__module__.startswith("companion."))
    return [fact for fact in ours if fact not in (Together, Verbatim)]


@pytest.mark.parametrize("code", CODES)
def test_each_fact_has_a_message_that_uses_only_its_fields(code, facts):
    found = messages(code)
    assert [fact.key for fact in facts if fact.key not in found] == []
    for fact in facts:
        assert Variables(found[fact.key]).names <= {field.name for field in fields(fact)}, fact.key


@pytest.mark.parametrize("page", [False, True])
@pytest.mark.parametrize("code", [code for code in CODES if code != "en"])
def test_no_english_message_lacks_its_translation(code, page):
    def keys(found):
        return {*found, *(f"{name}.{part.id.name}" for name in found for part in found[name].attributes)}

    assert keys(messages("en", page)) - keys(messages(code, page)) == set()
