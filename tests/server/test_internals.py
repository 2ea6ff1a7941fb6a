"""Each fails when a new Streamlit or Starlette changes something that server/internals.py relies on."""

import re
import tempfile
from pathlib import Path

import pytest
import streamlit
from starlette.formparsers import MultiPartParser
from starlette.requests import Request

from bayesviz.server import internals
from benchmarks.student import run_aside

FRONT_END = Path(streamlit.__file__).parent / "static"
PACKAGE = Path(internals.__file__).parents[1]
INNER_NAME = re.compile(r"""(?<=data-testid=)["']?(st[A-Z]\w+)|(data-(?:test|st|baseweb)\b[\w-]*)""")


def inner_names(text):
    return {"".join(groups) for groups in INNER_NAME.findall(text)}


def test_streamlits_front_end_still_has_every_name_that_we_use():
    scripts = b"".join(path.read_bytes() for path in FRONT_END.rglob("*.js"))
    names = inner_names(internals.frame_html()) | {"Connection error", "PINGING_SERVER", "CONNECTED"}
    assert "stMainBlockContainer" in names
    assert [name for name in names if not any(f"{mark}{name}{mark}".encode() in scripts for mark in '`"')] == []


def test_streamlits_page_has_a_place_for_the_notice_to_old_browsers():
    assert (FRONT_END / "index.html").read_bytes().count(internals.APP_ROOT) == 1


def test_an_upload_would_go_to_the_disk_but_for_our_setting(monkeypatch):
    async def receive():
        head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n'
        return {"type": "http.request", "body": head + bytes(3 * 2**20) + b"\r\n--x--\r\n"}

    async def upload():
        request = Request({"type": "http", "headers": [(b"content-type", b"multipart/form-data; boundary=x")]}, receive)
        async with request.form() as form:
            assert form["file"].size == 3 * 2**20

    def refuse(*_, **__):
        raise PermissionError("the disk")

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    monkeypatch.setattr(MultiPartParser, "spool_max_size", 2**20)
    with pytest.raises(Exception, match="the disk"):
        run_aside(upload())
    internals.keep_uploads_in_memory()
    run_aside(upload())
