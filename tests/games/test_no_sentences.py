"""The rules and the table hold no sentence, and no shared code knows a game by its name."""

import ast
import re
from pathlib import Path

import pytest

import companion
from companion.games.catalogue import RULEBOOKS

ROOT = Path(companion.__file__).parent


def strings(file):
    """Each string in the code, but for docstrings and the messages of programming errors."""
    tree = ast.parse(file.read_text("utf-8"))
    asides = [node for node in ast.walk(tree) if isinstance(node, ast.Assert) or is_docstring(node) or is_bug(node)]
    skipped = {id(inner) for node in asides for inner in ast.walk(node)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in skipped)
    return [node.value for node in constants if isinstance(node.value, str)]


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def is_bug(node):
    return isinstance(node, ast.Raise) and ast.unparse(node).startswith("raise TypeError")


@pytest.mark.parametrize("package", ["poker", "games"])
def test_the_rules_hold_no_sentence(package):
    found = [(file.name, text) for file in (ROOT / package).rglob("*.py") for text in strings(file)]
    assert len(found) > 20
    assert [(name, text) for name, text in found if re.search("[a-z] [a-z]", text)] == []


@pytest.mark.parametrize("game", RULEBOOKS)
def test_a_game_is_named_only_in_its_own_files(game):
    naming = [file.relative_to(ROOT) for file in ROOT.rglob("*.py") if game in strings(file)]
    # The benchmarks only choose a game to play, as a phone would.
    assert naming and [str(file) for file in naming if game not in str(file) and "benchmark" not in file.parts] == []
