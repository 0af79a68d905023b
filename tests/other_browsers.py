"""Does the main jobs in WebKit and in Firefox: make browsers. PICTURES=FOLDER saves each screen."""

import shutil
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.serving import LAPTOP, PHONE, as_shown, serving

HAND = "AS+2S+3S+5H+6H+JK+9D+9C+9H+KS+QD+4C+4D"
BETWEEN_TAPS = 0.55  # seconds, so that no two are a double tap


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class Page:
    def __init__(self, driver, site, pictures):
        self.driver, self.site, self.pictures = driver, site, pictures

    def open(self, path):
        self.driver.get(self.site + path)

    def find(self, selector):
        return WebDriverWait(self.driver, 20).until(
            lambda driver: driver.find_element(By.CSS_SELECTOR, selector)
        )

    def tap(self, *selectors):
        for selector in selectors:
            control = self.find(selector)
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
            control.click()
            time.sleep(BETWEEN_TAPS)
            self.find("body:not([aria-busy])")

    def fill(self, selector, text):
        self.find(selector).clear()
        self.find(selector).send_keys(text)

    def sees(self, name, text):
        shown = "return document.querySelector('main').textContent.includes(arguments[0])"
        WebDriverWait(self.driver, 20).until(
            lambda driver: driver.execute_script(shown, as_shown(text)), text
        )
        assert self.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth"), name
        if self.pictures:
            self.driver.save_screenshot(f"{self.pictures}-{name}.png")


def analyse(page):
    page.open(f"analyse?hand={HAND}&wild=7D&open=4S")
    page.sees("analyse", "Take the 4♠")
    starts = (
        "return [...document.querySelectorAll('.options > * .option, "
        ".option.head')].map(row => row.children[1].getBoundingClientRect().right)"
    )
    assert len({round(edge) for edge in page.driver.execute_script(starts) if edge}) == 1, (
        "The columns are not in line."
    )
    page.tap("#draw-closed", "#pack-4H", ".hand [data-card=KS]", "#pack-9S")
    page.sees("board", "Take the 9♠ and show")


def play(page):
    page.open("play?seed=23")
    page.tap("button.primary", "#silent", "#draw-closed", "input[name=card]", "#discard", "#hint", "#hint")
    page.sees("play", "your turn 2")
    page.tap("#drop", "#do-drop")
    page.sees("ending", "You dropped")
    page.tap("a[href$=review]")
    page.sees("review", "Review of deal 1")


def score(page):
    page.open("score")
    page.fill("#players", "North, East, South")
    page.fill("#stake", "100")
    page.tap("button.primary", "#won-0", "#drop-1")
    page.fill("#points-2", "95")
    page.tap("#save", "#agree")
    page.sees("score", "Deal 1 is saved")
    page.tap("a[href$=settle]", "#split-drops", "#accept")
    page.sees("settle", "It is split as the table agreed")
    page.open("score/league")
    page.sees("league", "Export as CSV")


def follow(page):
    page.open("follow?players=Me,North")
    page.tap("button.primary")
    page.driver.get(f"{page.driver.current_url.partition('?')[0]}?hand={HAND}&wild=7D&open=4S&first=North")
    page.tap("#begin", "#pack-4H")
    page.sees("follow", "Take the 4♥")


def learn(page):
    page.open("learn/lesson?lesson=1")
    page.tap("#next", "button[value=yes]")
    page.sees("learn", "Right.")


@contextmanager
def window(start, size):
    driver = start()
    try:
        driver.set_window_size(**size)
        yield driver
    finally:
        driver.quit()


if __name__ == "__main__":
    for start in (webkit, firefox):
        for size in (PHONE, LAPTOP):
            with (
                tempfile.TemporaryDirectory() as home,
                serving(home) as (link, *_),
                window(start, size) as driver,
            ):
                driver.get(link)
                name = f"{start.__name__}-{driver.execute_script('return innerWidth')}"
                page = Page(driver, link.partition("?")[0], sys.argv[1:] and Path(sys.argv[1], name))
                for job in (analyse, play, score, follow, learn):
                    job(page)
                print(f"{name} pixels wide: every job was done", flush=True)
