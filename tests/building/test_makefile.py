"""`make run` on a computer whose Python is not ready, and again once it is."""

import shutil
import subprocess
import sys

import pytest

from tests.support.file_trees import REPOSITORY, program


@pytest.fixture
def make_run(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(REPOSITORY / name, tmp_path)

    def with_python(script):
        program(tmp_path, "python", script)
        command = ["make", "--no-print-directory", "run", "PYTHON=./python"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)

    return with_python


def test_an_old_python_is_named_and_leaves_no_venv(make_run, tmp_path):
    done = make_run(f'{sys.executable} -c "import sys; sys.version_info = (3, 9); $2"')
    assert done.returncode and "needs Python 3.11" in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_a_venv_that_failed_halfway_is_made_again(make_run):
    venv = '[ "$1" = -c ] && exit; mkdir -p .venv/bin; touch .venv/bin/python; '
    assert make_run(venv + "exit 1").returncode
    done = make_run(venv + "ln -s /bin/echo .venv/bin/pip; ln -s /bin/echo .venv/bin/culprit")
    assert done.returncode == 0 and done.stdout.endswith("\nrun --or-demo\n")
