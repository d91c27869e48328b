"""Makes the README's picture: `python -m scripts.screenshot`, with Chromium on the PATH."""

import base64
import shutil
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from games.benchmarks._rig.server import ServerProcess

PHONES = [
    ("green", "red", "/aces-up/spiel/1/?moves=deal,deal"),
    ("blue", "black", "/klondike/spiel/24/?moves=AC,deal"),
    ("wine", "blue", "/solo/spiel/24/?seats=4&seat=3"),
    ("slate", "red", "/freecell/spiel/1/"),
]
ROW = "margin: 0; padding: 16px; display: flex; gap: 16px; background: #f7f1e3"

with TemporaryDirectory() as folder, ServerProcess(folder) as site, sync_playwright() as playwright:
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    browser, pictures = playwright.chromium.launch(executable_path=found), []
    for felt, back, address in PHONES:
        page = browser.new_page(base_url=site.url, viewport={"width": 360, "height": 680})
        page.goto("/einstellungen/")
        page.check(f"[name=felt][value={felt}]")
        page.check(f"[name=card_back][value={back}]")
        page.wait_for_timeout(1000)
        page.goto(address)
        if "solo" in address:
            page.select_option("#start [name=strength]", "casual")
            with page.expect_navigation():
                page.click("#start .primary")
            page.wait_for_selector("#hand .playable")
        pictures.append(base64.b64encode(page.screenshot(animations="disabled")).decode())
    sheet = browser.new_page(viewport={"width": 16 + 376 * len(PHONES), "height": 712})
    images = (
        f'<img style="border-radius: 18px" src="data:image/png;base64,{one}">' for one in pictures
    )
    sheet.set_content(f'<body style="{ROW}">{"".join(images)}')
    sheet.screenshot(path="docs/screenshot.jpg", quality=90)
