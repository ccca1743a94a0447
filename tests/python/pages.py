"""Writes reports from a module's `built` folder, and opens them in Chromium."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from gbe.report import write_report
from gbe.store.database import connect, read_datasets
from harness import ROOT

SURVEYS = ROOT / "tests" / "fixtures" / "surveys"
BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)


def write_pages(folder):
    """Write all.html, and a page for each data set alone."""
    with connect(folder / "gbe.duckdb") as connection:
        datasets = read_datasets(connection, folder / "gbe.duckdb")
        write_report(connection, datasets, folder / "all.html")
        for dataset in datasets:
            write_report(connection, [dataset], folder / f"{dataset['dataset']}.html")


@pytest.fixture(scope="module")
def browser():
    if not BROWSER:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def opened(browser, built):
    """Open a page offline. It may log no error and ask for no other file."""
    pages, faults = [], []

    def open_page(name, **settings):
        address = (built / f"{name}.html").as_uri()
        page = browser.new_page(offline=True, **settings)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda ask: ask.url == address or faults.append(ask.url))
        page.goto(address)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


def text(locator):
    return " ".join(locator.inner_text().split())


def search(page, section, words):
    page.locator(f"#set-1-{section} input").fill(words)
    return page.locator(f"#set-1-{section} .found :is(.picks > div, tbody tr):not([hidden])")
