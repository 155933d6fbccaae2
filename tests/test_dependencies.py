"""A library that only comes along with another may be gone after the next upgrade."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PROJECT = PYPROJECT["project"]
OURS = {"culprit", "culprit_assets", "tests", "scripts", "benchmarks"}


def plain(requirement):
    return re.sub(r"[_.]", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folder", "extras"),
    [("firmware_py", ("pi", "mfrc522")), ("tests", ("dev", "mfrc522")), ("benchmarks", ("dev",))],
)
def test_every_library_that_is_imported_is_declared(folder, extras):
    optional = (it for extra in extras for it in PROJECT["optional-dependencies"][extra])
    declared = set(map(plain, [*PROJECT["dependencies"], *optional]))
    providers = packages_distributions()
    modules = set(imported(folder)) - sys.stdlib_module_names - OURS
    assert modules
    assert {
        it for it in modules if declared.isdisjoint(map(plain, providers.get(it, [it])))
    } == set()


def test_the_wheel_gets_every_package():
    source = ROOT / "firmware_py"
    folders = (path.parent.relative_to(source) for path in source.rglob("__init__.py"))
    packages = {".".join(folder.parts) for folder in folders} | {"culprit_assets"}
    assert set(PYPROJECT["tool"]["setuptools"]["packages"]) == packages
