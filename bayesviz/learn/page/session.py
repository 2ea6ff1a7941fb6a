"""What the server holds for one browser tab: its files, and the settings that no link may hold."""

import threading
from collections import defaultdict, deque
from dataclasses import dataclass, field, replace

from bayesviz.learn.page.jobs import Jobs
from bayesviz.learn.page.page_settings import (
    FILE,
    OF_ONE_SOURCE,
    OF_THE_TEST_FILE,
    PASTED,
    POSITION,
    READING,
    ROLES,
    Settings,
)
from bayesviz.learn.page.work import History, Upload, Work
from bayesviz.stage.replies import Reply

TEST = "test"


@dataclass
class Session:
    """Only a request changes it. An upload waits in `arrived` for the next one."""

    work: defaultdict[str, Work] = field(default_factory=lambda: defaultdict(Work))  # by source
    history: defaultdict[str, History] = field(default_factory=lambda: defaultdict(History))  # by source
    arrived: dict[str, Upload] = field(default_factory=dict)  # by FILE and TEST
    latest: Settings = field(default_factory=lambda: Settings({}))
    jobs: Jobs = field(default_factory=lambda: Jobs(kept=1))
    answered: deque[object] = field(default_factory=lambda: deque(maxlen=50))  # ids, since a request may come twice
    last_reply: Reply = field(default_factory=Reply)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def completed(self, link: Settings) -> Settings:
        """A link's settings, with those that it cannot hold. A row that the link names comes before one's own case."""
        remembered = Settings(self.work[link.source].texts)
        if "row" in link.public:
            remembered = remembered.without("message", "testrow")
        return Settings(link.public | {name: text for name, text in remembered.texts.items() if link.is_private(name)})

    def remember(self, settings: Settings) -> None:
        self.latest = settings
        self.work[settings.source] = replace(self.work[settings.source], texts=settings.only(*OF_ONE_SOURCE))

    def switched(self, settings: Settings, source: str) -> Settings:
        """To other data, as the visitor last left it. An example opens with its book's model and smoothing."""
        self.remember(settings)
        self.jobs.forget()
        kept = settings.without(*OF_ONE_SOURCE, *POSITION).with_texts({"data": source})
        # Own data opens on the logs, since a long product leaves a square with one colour in it.
        kept = kept.without("smoothing", "model", "priors") if kept.example else kept.with_texts({"scale": "logs"})
        return kept.with_texts(self.work[source].texts)

    def given(self, settings: Settings, source: str, upload: Upload | None) -> Settings:
        """With new data, or with none. A typed message is kept, and so is what was said of pasted rows.

        A test file stays only with a new version of the data that it was for.
        """
        settings, earlier = self.switched(settings, source), self.work[source]
        is_new_version = bool(upload and earlier.upload and upload.name == earlier.upload.name)
        self.work[source] = Work(upload, earlier.test if is_new_version else None)
        kept = settings.only("message", *(READING + ROLES if source == PASTED else ()))
        if is_new_version or settings.get("test") not in ("file", "column", "each"):
            kept |= settings.only("test")
        return settings.without(*OF_ONE_SOURCE).with_texts(kept)

    def given_test(self, settings: Settings, test: Upload | None) -> Settings:
        self.work[settings.source] = replace(self.work[settings.source], test=test)
        return settings.without(*OF_THE_TEST_FILE, "listed", "page").with_texts({"test": "file"})

    def with_arrivals(self, settings: Settings) -> Settings:
        if upload := self.arrived.pop(FILE, None):
            settings = self.given(settings, FILE, upload)
        if test := self.arrived.pop(TEST, None):
            settings = self.given_test(settings, test)
        return settings

    def note_loss(self, earlier: Work) -> None:
        """Offers to undo whatever the data on show has lost since then."""
        source = self.latest.source
        if label := earlier.undo_label(self.work[source], source):
            self.history[source].add(label, earlier)

    def stepped(self, settings: Settings, *, back: bool) -> Settings:
        """After an undo, or a redo."""
        history = self.history[settings.source]
        work = self.work[settings.source] = (history.undo if back else history.redo)(self.work[settings.source])
        return settings.without(*OF_ONE_SOURCE).with_texts(work.texts)

    @property
    def offers(self) -> dict[str, str]:
        """The inputs that label the buttons to undo and to redo."""
        history = self.history[self.latest.source]
        return {"undo": history.done[-1].label if history.done else "", "redo": "Redo" if history.undone else ""}

    @property
    def size(self) -> int:
        """The bytes of the visitor's own files and texts."""
        every = [*self.work.values(), *(work for history in self.history.values() for work in history)]
        uploads = [*self.arrived.values(), *(one for work in every for one in (work.upload, work.test) if one)]
        texts = sum(len(name) + len(text) for work in every for name, text in work.texts.items())
        return texts + sum({one.key: len(one.data) for one in uploads}.values())

    def rest(self) -> None:
        """Lets go of all that can be worked out again."""
        self.jobs.forget()
        self.last_reply = Reply()
