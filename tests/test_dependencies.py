"""A library that only comes along with another may be gone after the next upgrade."""

import ast
import re
import sys
import tomllib
from importlib.metadata import PackageNotFoundError, metadata, packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PROJECT = PYPROJECT["project"]
EXTRAS = PROJECT["optional-dependencies"]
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
    optional = (it for extra in extras for it in EXTRAS[extra])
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


def installed_with(requirements):
    """Each package that these bring onto a Pi, with its metadata if it is installed here."""
    pi = {"sys_platform": "linux", "python_version": "3.11", "extra": ""}
    for needed in map(Requirement, requirements):
        if not needed.marker or needed.marker.evaluate(pi):
            try:
                found = metadata(needed.name)
            except PackageNotFoundError:
                found = None
            yield plain(needed.name), found
            yield from installed_with(found.get_all("Requires-Dist", []) if found else [])


def test_the_page_of_licences_names_every_package_and_each_that_is_gpl_or_lgpl():
    page = (ROOT / "docs/licences.md").read_text().splitlines()
    packages = dict(installed_with(PROJECT["dependencies"]))
    assert "pillow" in packages, "it comes only with fpdf2"
    packages |= {plain(it): None for key in ("pi", "mfrc522") for it in EXTRAS[key]}
    for name, found in packages.items():
        lines = [it for it in page if name in map(plain, re.findall(r"`([\w.-]+)`", it))]
        assert lines, f"docs/licences.md lacks {name}"
        if found:
            stated = [found.get("License-Expression", ""), found.get("License", "")[:80]]
            is_copyleft = "GPL" in str([*stated, *found.get_all("Classifier", [])])
            assert ("GPL" in lines[0]) == is_copyleft, name
