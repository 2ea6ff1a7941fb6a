"""Every live operation has its twin in the browser, in its own feature's folder, and the reverse."""

import ast
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import bayesviz

PACKAGE = Path(bayesviz.__file__).parent
LESSON_FOLDERS = sorted(path.parent for path in PACKAGE.glob("lessons/*/__init__.py"))
NAMES = """
const [core, ...added] = process.argv.slice(1);
const { OPERATIONS } = await import(core);
if (added.length) for (const name in OPERATIONS) delete OPERATIONS[name];
for (const file of added) await import(file);
console.log(JSON.stringify(Object.keys(OPERATIONS)));
"""


def recorded_in(sources):
    """The functions marked `@operation`, and the names that are given to `Live` or to an operator."""
    names = set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source.read_text(encoding="utf-8")))):
        match node:
            case ast.FunctionDef() if "operation" in map(ast.unparse, node.decorator_list):
                names.add(node.name)
            case ast.Call(func=ast.Name(id="Live" | "_operator"), args=[ast.Constant(value=name), *_]):
                names.add(name)
    return names


@pytest.fixture
def in_the_browser(require):
    """The names in the core's table of operations or, given some files, those that they add to it."""
    node = require(shutil.which("node"), "Node.js")

    def names(*added):
        files = [file.as_uri() for file in (PACKAGE / "live/web/operations.js", *added)]
        return set(json.loads(subprocess.check_output([node, "--input-type=module", "-e", NAMES, *files])))

    return names


def test_the_cores_operations(in_the_browser):
    """`Replay` itself does those that choose which of their arguments to work out."""
    sources = [source for source in PACKAGE.rglob("*.py") if not set(source.parents) & set(LESSON_FOLDERS)]
    by_replay = re.findall(r'case "(\w+)":', (PACKAGE / "live/web/replay.js").read_text(encoding="utf-8"))
    assert recorded_in(sources) == in_the_browser() | set(by_replay)


@pytest.mark.parametrize("folder", LESSON_FOLDERS, ids=lambda folder: folder.name)
def test_a_lessons_operations(folder, in_the_browser):
    twins = list(folder.glob("web/*.operations.js"))
    assert recorded_in(folder.rglob("*.py")) == (in_the_browser(*twins) if twins else set())
