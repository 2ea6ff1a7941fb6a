"""Thirty visitors upload one corpus to /classify at once, as a workbook and as text."""

import argparse
import io
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from uuid import uuid4

from bayesviz.learn import read_table
from bayesviz.learn.page.classify_page import ClassifyPage
from bayesviz.learn.page.session import Session
from bayesviz.learn.page.work import Upload
from bayesviz.lessons.course import menu
from bayesviz.stage.requests import Request, Sent
from bayesviz.stage.sharing import Host
from benchmarks.report import Line, heading, judge, row

VISITORS, TURNS, MOST_RATIO = 30, 3, 2


def upload(data: bytes) -> float:
    """Seconds from the file's arrival at the server to the reply that explains a row. It asks as a browser does."""
    session, began = Session(arrived={"file": Upload.of("corpus", data)}), time.perf_counter()
    request: Sent = {"query": ""}
    while True:
        reply = ClassifyPage(session, menu()).reply(Request.read({**request, "id": uuid4().hex}), Host())
        if not any(action[0] == "ask" for action in reply.then):
            assert reply.script and "2 classes" in reply.script.text
            return time.perf_counter() - began
        request = {"query": "data=file", "waited": True}


def longest_wait(data: bytes) -> float:
    with ThreadPoolExecutor(VISITORS) as visitors:
        return max(visitors.map(upload, [data] * VISITORS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the SMS Spam Collection (doi:10.24432/C5CC84)")
    text, workbook = parser.parse_args().corpus.read_bytes(), io.BytesIO()
    read_table(text).to_excel(workbook, index=False)
    files = {"text": text, "xlsx": workbook.getvalue()}
    for data in files.values():
        upload(data)  # to warm up
    turns = [[longest_wait(data) for data in files.values()] for _ in range(TURNS)]
    waits = [median(side) for side in zip(*turns, strict=True)]
    heading("File", f"Longest wait of {VISITORS}, s")
    for name, wait in zip(files, waits, strict=True):
        row(name, f"{wait:.1f}")
    judge([Line("xlsx against text", waits[1] / waits[0], MOST_RATIO)])


if __name__ == "__main__":
    main()
