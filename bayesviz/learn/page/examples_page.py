"""/classify with its built-in examples alone, as a lecture's slide shows it. It keeps nothing between requests."""

from dataclasses import dataclass

from bayesviz.stage.layout.tools import Menu
from bayesviz.stage.replies import Reply
from bayesviz.stage.requests import Request
from bayesviz.stage.sharing import Host


@dataclass(frozen=True, eq=False)
class ExamplesPage:
    menu: Menu
    path: str = "classify"

    def reply(self, request: Request, host: Host) -> Reply:
        from bayesviz.learn.page.classify_page import ClassifyPage  # these load NumPy and pandas
        from bayesviz.learn.page.session import Session

        return ClassifyPage(Session(), self.menu).reply(request, host)
