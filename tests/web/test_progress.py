"""Long jobs say how far they have come."""

import asyncio
import os
import shutil
from pathlib import Path

import pytest

from culprit import progress
from culprit.web import work
from culprit.web.jobs import Worker

SAMPLES = Path(__file__).parent.parent / "store/samples"


@pytest.mark.parametrize(
    "job",
    [
        pytest.param("kit", marks=pytest.mark.sweep),
        "back_up",
        "preview_restore",
        "plays_csv",
        "plays_by_hour",
    ],
)
def test_a_job_counts_its_way_to_the_end(job, home, tmp_path):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "store-2.sqlite3", home / "store.sqlite3")
    args = {
        "kit": ("house", "a4", "", "en", (0, 0)),
        "back_up": (tmp_path / "out.zip",),
        "preview_restore": (SAMPLES / "backup-2.zip", None, False),
    }
    reports = []
    with progress.reporting_to(reports.append):
        getattr(work, job)(*args.get(job, ()))
    assert len(set(reports)) >= 3 and 0 < min(reports) < 0.5 and max(reports) == pytest.approx(1)


def halfway(pipe):
    for last in progress.counted([False, True]):
        if last:
            pipe.read_bytes()


def test_the_service_sees_how_far_its_worker_is(tmp_path):
    async def watch():
        worker = Worker()
        job = asyncio.create_task(worker.run(halfway, pipe))
        with await asyncio.to_thread(pipe.open, "wb"):  # once the job has come to it
            seen = worker.done
        await job
        after = worker.done
        worker.close()
        return seen, after

    os.mkfifo(pipe := tmp_path / "pipe")
    assert asyncio.run(watch()) == (0.5, None)
