"""The light page: a stage in a plain HTML document, with no Streamlit and no Plotly."""

import gzip
import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape

from bayesviz.lessons.course import course
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.stage.assets import bundle, is_built
from bayesviz.stage.script import Script

TOO_OLD = "This page needs JavaScript, and Safari 15.4, Firefox 115, Chrome 100 or later."
LARGEST_INLINE = 16_000  # compressed. A smaller script is not worth a second request
named_scripts: ByteCache[bytes] = ByteCache(8 * 10**6)  # by digest, compressed: about those of the kept recordings


def script_source(path: str) -> bytes:
    return bundle(path if is_built(path) else "lesson").encode()


@cache
def stage_script(path: str) -> tuple[str, bytes]:
    """The name and the compressed text of the stage's script for one page. The name changes when the text does."""
    source = script_source(path)
    return f"stage-{hashlib.sha256(source).hexdigest()[:12]}.js", gzip.compress(source, mtime=0)


def address_of(script: Script) -> str | None:
    """Where a light page can fetch a large script, which is kept for it."""
    if len(script.compressed) <= LARGEST_INLINE:
        return None
    named_scripts.put(script.digest, script.compressed, len(script.compressed))
    return f"script-{script.digest}.json"


def _early_fetch(address: object) -> str:
    """stage/web/script-file.js takes this over."""
    fetching = f'{{"{address}": fetch("{address}").catch(function () {{}})}}'
    return f"<script>window.bayesvizFetching = {fetching}</script>" if address else ""


def title_of(path: str) -> str:
    return next((entry.title for group in course().values() for entry in group if entry.path == path), "bayesviz")


def document(path: str, reply: Mapping[str, object], script: str) -> str:
    """`script` is the address of the stage's script, which starts by reading the `reply`."""
    return html_page(title_of(path), [script], "first-reply", reply, head=_early_fetch(reply.get("scriptAt")))


def html_page(
    title: str, scripts: Sequence[str], name: str, data: object, *, root: str = "", head: str = "", before: str = ""
) -> str:
    """The `data` is in it as JSON under that `name`. The last three are HTML: the root's attributes, and two places."""
    loading = "".join(f'<script defer src="{escape(script)}"></script>' for script in scripts)
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en"{root}><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>{escape(title)}</title><link rel="icon" href="data:,">
{loading}{head}
<style>#waiting {{ font: 18px sans-serif; animation: wait 4s steps(1) }} @keyframes wait {{ from {{ opacity: 0 }} }}
main:not(:empty) + #waiting {{ display: none }}</style>
<body class="bayesviz-page">{before}<main></main><p id="waiting">Still loading. If nothing comes, reload. {TOO_OLD}</p>
<script type="application/json" id="{name}">{text}</script></body></html>"""
