"""Films the real app for the README.

python -m docs.make_demo
"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from benchmarks.serving import Server, chromium

SIZE = (960, 540)
Film = list[tuple[Image.Image, int]]  # each frame, and for how many milliseconds it shows


def shoot(page: Page, film: Film, milliseconds: int) -> None:
    frame = Image.open(io.BytesIO(page.screenshot())).convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)
    film.append((frame.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE), milliseconds))


def drag(page: Page, film: Film, title: str, positions: range) -> None:
    slider = page.get_by_role("slider", name=title, exact=True)
    for position in positions:
        slider.fill(str(position))
        shoot(page, film, 70)
    shoot(page, film, 900)


def main() -> None:
    film: Film = []
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720}, color_scheme="dark", reduced_motion="reduce")
        page.goto(f"{server.url}/computers")
        page.wait_for_selector(".js-plotly-plot svg")
        page.wait_for_timeout(1000)
        shoot(page, film, 1600)
        drag(page, film, "Prior of Mac", range(620, 379, -20))
        drag(page, film, "Chance of broken if Mac", range(250, 571, 20))
        for view in ("People", "Tree", "What if"):
            if not page.get_by_role("button", name=view).count():
                page.get_by_role("button", name="More", exact=True).click()
            page.get_by_role("button", name=view).click()
            shoot(page, film, 1500)
    first, *rest = (frame for frame, _ in film)
    first.save(
        Path(__file__).parent / "demo.gif", save_all=True, append_images=rest, duration=[ms for _, ms in film], loop=0
    )


if __name__ == "__main__":
    main()
