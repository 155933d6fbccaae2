"""Stand-ins for a machine's files and programs."""

from pathlib import Path

REPOSITORY = Path(__file__).parents[2]


def lay(root, files):
    """Write a stand-in for part of a system's file tree."""
    for name, text in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return root


def program(folder, name, script):
    lay(folder, {name: f"#!/bin/sh\n{script}\n"})
    (folder / name).chmod(0o755)
