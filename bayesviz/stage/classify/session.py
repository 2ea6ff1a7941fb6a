"""What the server holds for one visitor: their files, and the settings that no link may hold."""

import threading
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import uuid4

from bayesviz.stage.classify.jobs import Jobs
from bayesviz.stage.classify.settings import (
    BY_CLASS,
    FILE,
    NAMING_DATA,
    PASTED,
    POSITION,
    READING,
    ROLES,
    Settings,
)
from bayesviz.stage.replies import Reply

TEST = "test"


class Upload(NamedTuple):
    name: str
    data: bytes
    key: str  # differs for every upload

    @classmethod
    def of(cls, name: str, data: bytes) -> "Upload":
        return cls(name, data, uuid4().hex)


@dataclass
class Session:
    """Only a request changes it. An upload waits in `arrived` for the next one."""

    uploads: dict[str, Upload] = field(default_factory=dict)  # by FILE, PASTED and TEST
    arrived: dict[str, Upload] = field(default_factory=dict)
    by_source: dict[str, dict[str, str]] = field(default_factory=dict)  # the settings that name each source's data
    latest: Settings = field(default_factory=lambda: Settings({}))
    jobs: Jobs = field(default_factory=lambda: Jobs(kept=1))
    answered: tuple[object, Reply] | None = None  # the last request's id, since a request may come twice
    lock: threading.Lock = field(default_factory=threading.Lock)

    def completed(self, link: Settings) -> Settings:
        """A link's settings, with those that it cannot hold."""
        remembered = self.by_source.get(link.source, {})
        return Settings(link.public | {name: text for name, text in remembered.items() if link.is_private(name)})

    def remember(self, settings: Settings) -> None:
        self.latest, self.by_source[settings.source] = settings, settings.only(*NAMING_DATA)

    def switched(self, settings: Settings, source: str) -> Settings:
        """To other data, as the visitor last left it. An example opens with its book's model and smoothing."""
        self.remember(settings)
        self.jobs.forget()
        if source != settings.source:
            self.uploads.pop(TEST, None)
            settings = settings.without("test")
        kept = settings.without(*NAMING_DATA, *BY_CLASS, *POSITION).with_texts({"data": source})
        # Own data opens on the logs, since a long product leaves a square with one colour in it.
        kept = kept.without("smoothing", "model", "priors") if kept.example else kept.with_texts({"scale": "logs"})
        return kept.with_texts(self.by_source.get(source, {}))

    def given(self, settings: Settings, kind: str, upload: Upload | None) -> Settings:
        """With new data, or with none. A typed message is kept, and so is what was said of pasted rows."""
        if upload:
            self.uploads[kind] = upload
        else:
            self.uploads.pop(kind, None)
        if kind == TEST:
            return settings.without("row", "listed", "page").with_texts({"test": "file"})
        settings = self.switched(settings, kind)
        kept = settings.only("message", *(READING + ROLES if kind == PASTED else ()))
        return settings.without(*NAMING_DATA).with_texts(kept)

    def with_arrivals(self, settings: Settings) -> Settings:
        for kind in (FILE, TEST):
            if upload := self.arrived.pop(kind, None):
                settings = self.given(settings, kind, upload)
        return settings
