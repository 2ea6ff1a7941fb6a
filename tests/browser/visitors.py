"""Browser contexts that are lent to one visitor after another, so that the app's large scripts load only once."""

from collections import defaultdict
from urllib.parse import urlsplit

from benchmarks.serving import HOST

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
INSIDE = (f"http://{HOST}:", f"blob:http://{HOST}:", "file:", "data:")


class Visitors:
    """A returned context keeps its cached files. It loses its pages, cookies and storage."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.idle, self.lent = defaultdict(list), []
        self.faults, self.origins = [], set()

    def new_page(self, *, phone=False, cold=False, viewport=None, color_scheme=None, reduced_motion=None, **options):
        options = (PHONE if phone else {}) | options
        kind = None if cold else repr(options)
        context = self.idle[kind].pop() if self.idle[kind] else self._new_context(options)
        self.lent.append((kind, context))
        page = context.new_page()
        if viewport:
            page.set_viewport_size(viewport)
        if color_scheme or reduced_motion:
            page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        return page

    def _new_context(self, options):
        context = self.browser.new_context(**options)
        # While this first page stays open, Chromium keeps the site's process and the scripts that it has compiled.
        context.new_page().goto(f"{self.server.url}/_stcore/health")
        context.on("weberror", lambda error: self.faults.append(error.error.stack))
        context.on("request", self._note)
        return context

    def _note(self, request):
        if not request.url.startswith(INSIDE):
            self.faults.append(request.url)
        elif request.url.startswith("http"):
            self.origins.add(f"http://{urlsplit(request.url).netloc}")

    def leave(self):
        """Close every visitor's pages. Returns their script errors and outside requests."""
        while self.lent:
            kind, context = self.lent.pop()
            if kind is None:
                context.close()
            else:
                self._clean(context)
                self.idle[kind].append(context)
        faults, self.faults, self.origins = self.faults, [], set()
        return faults

    def _clean(self, context):
        first, *opened = context.pages
        for page in opened:
            page.close()
        context.set_offline(False)
        context.clear_cookies()
        context.clear_permissions()
        tools = context.new_cdp_session(first)
        for origin in list(self.origins):
            tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        tools.detach()
