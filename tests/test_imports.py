"""The shape of the source: no import circle, and no folder too large to take in."""

import subprocess
import sys
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

import culprit


def test_there_is_no_import_circle_even_for_types():
    graph = grimp.build_graph("culprit", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(imports) > 200
    TopologicalSorter(imports).prepare()
    imports["culprit.text.message"].add("culprit.screen.app")
    with pytest.raises(CycleError):
        TopologicalSorter(imports).prepare()


def test_no_package_has_more_than_20_files():
    files = Counter(path.parent for path in Path(culprit.__file__).parent.rglob("*.py"))
    assert {folder.name: count for folder, count in files.items() if count > 20} == {}


def test_the_start_leaves_out_what_reads_statements_and_words_proofs():
    program = "import sys, culprit.assembly, culprit.screen.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "culprit.games.cases.game" in loaded
    assert [it for it in loaded if ".statements.reading" in it or ".phrasing" in it] == []
