"""Time to build the report of the 7,800-trial paper study, and to open a transcript from it in Chromium.

The trials come from the loopback server, so that speeches are of a real length, though they compress better.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

from harness import measure, mootcourt, server
from playwright.sync_api import sync_playwright

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as out:
        with server(0) as url:
            keys = ("model=openai/gpt-4o-mini", f"base_url={url}/v1", "concurrency=200", "report=false")
            measure(mootcourt("experiment=paper", f"out={out}", *keys))
        built, report = measure([sys.executable, "-m", "mootcourt", "report", out]), Path(out, "report.html")
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            start = time.monotonic()
            page.goto(report.as_uri())
            page.select_option("#defense", "folksy")
            page.locator("#list summary").last.click()
            page.wait_for_selector("#list .speech")
            usable = time.monotonic() - start
        size = report.stat().st_size / 1e6
        print(f"Built in {built.wall:.1f} s, {size:.1f} MB. Loaded, filtered and a transcript open in {usable:.1f} s.")
