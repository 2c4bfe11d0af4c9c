"""A replay in Chromium and Firefox, and the lessons in a real notebook kernel."""

import os
import re
import shutil
from pathlib import Path

import pytest
from helpers import LESSONS, ROOT
from jupyter_client.manager import start_new_kernel
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from test_by_hand import LI_HANG, traced
from test_replay import assert_tells

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
--disable-background-networking --disable-component-update""".split()


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in FLAGS + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    return webdriver.Chrome(options, service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # It needs no network.
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    return webdriver.Firefox(options, service)


@pytest.fixture(scope="module", params=[chromium, firefox])
def browser(request):
    with request.param() as driver:
        driver.set_window_size(1280, 800)
        yield driver


def visit(browser, path):
    browser.get(Path(path).resolve().as_uri())


def shown(browser):
    """The words of the one frame that is on show, without the picture's own."""
    return browser.execute_script("""
        const frames = [...document.querySelectorAll("div, g[display]")];
        const on = frames.filter((frame) => getComputedStyle(frame).display !== "none");
        const texts = on.flatMap((frame) => [...frame.querySelectorAll("h2, p, text")]);
        return texts.map((text) => text.textContent).join(" ");""")


def click(browser, name):
    browser.find_element("id", name).click()


def press(browser, key):
    ActionChains(browser).send_keys(key).perform()


@pytest.fixture
def trace(browser, play):
    rows = traced(play, LI_HANG, "--replay", "r.html")
    visit(browser, "r.html")
    return rows


def test_stepping_agrees_with_the_trace(browser, trace):
    assert shown(browser).startswith("Start")
    for row in trace:
        click(browser, "next")
        assert_tells(shown(browser), row)
        assert shown(browser).count("Update") == 1
    click(browser, "back")
    assert_tells(shown(browser), trace[-2])
    press(browser, Keys.LEFT)
    assert_tells(shown(browser), trace[-3])
    press(browser, Keys.RIGHT * 9)
    assert shown(browser).startswith("The result")
    assert (
        browser.execute_script("return performance.getEntriesByType('resource')") == []
    )


def test_the_buttons_are_off_at_the_ends_and_the_keys_still_work(browser, trace):
    buttons = [browser.find_element("id", name) for name in ["back", "next"]]
    assert [button.is_enabled() for button in buttons] == [False, True]
    for _ in range(8):
        click(browser, "next")
    assert [button.is_enabled() for button in buttons] == [True, False]
    press(browser, Keys.LEFT)
    assert_tells(shown(browser), trace[-1])


def test_the_slider_and_the_frame_agree_after_coming_back(browser, trace):
    press(browser, Keys.RIGHT * 5)
    Path("other.html").write_text("<p>Elsewhere")
    visit(browser, "other.html")
    for move in [browser.back, browser.refresh]:
        move()
        frame = int(browser.find_element("id", "slider").get_property("value"))
        assert shown(browser).startswith(f"Update {frame} " if frame else "Start")


def test_playing_and_pausing(browser, trace):
    button = browser.find_element("id", "play")
    button.click()
    WebDriverWait(browser, 20, 0.05).until(lambda _: "Update" in shown(browser))
    assert button.text == "Pause"
    press(browser, Keys.SPACE)  # The button has the focus, and must not act twice.
    assert button.text == "Play"
    press(browser, Keys.RIGHT * 9 + Keys.LEFT + Keys.SPACE)
    WebDriverWait(browser, 20).until(lambda _: button.text == "Play")
    assert shown(browser).startswith("The result")


def test_dragging(browser, trace):
    slider = browser.find_element("id", "slider")
    drag = ActionChains(browser).move_to_element_with_offset(
        slider, 8 - slider.size["width"] // 2, 0
    )
    drag.click_and_hold().move_to_element(slider).release().perform()
    assert_tells(shown(browser), trace[3])
    press(browser, Keys.RIGHT)  # The slider has the focus, and must not act twice.
    assert_tells(shown(browser), trace[4])


@pytest.mark.parametrize("width, height", [(375, 553), (667, 320), (1200, 600)])
@pytest.mark.parametrize("options", ["xor --by-hand", "--textbook", "--features 1"])
def test_it_fits_a_phone_and_a_projector(browser, play, options, width, height):
    play.run(*options.split(), "--replay", "r.html")
    play.write(f"<iframe src=r.html width={width} height={height}>", "screen.html")
    visit(browser, "screen.html")
    browser.switch_to.frame(0)
    click(browser, "next")
    page, section, controls, size, room = browser.execute_script("""
        const all = (selector) => [...document.querySelectorAll(selector)];
        const words = all("div[data-frame='1'] > p")[0];
        return [
          [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
          all("section")[0].scrollWidth - all("section")[0].clientWidth,
          all("button, input").map((each) => each.getBoundingClientRect().height),
          parseFloat(getComputedStyle(words).fontSize),
          all("nav")[0].getBoundingClientRect().top - words.getBoundingClientRect().top,
        ];""")
    assert (page, section) == ([width, height], 0)
    assert (min(controls) >= 44, size >= 15, room > 8 * size) == (True, True, True)


def test_the_svg_moves_by_itself(browser, play):
    rows = traced(play, LI_HANG, "--replay", "r.svg")
    visit(browser, "r.svg")
    timings = browser.find_elements("css selector", "animate")
    whole = float(timings[0].get_dom_attribute("dur")[:-1])
    for update, turns in [(1, 0), (4, 0), (1, 1)]:
        start = float(timings[update].get_dom_attribute("keyTimes").split(";")[1])
        seconds, row = (turns + start) * whole + 7, rows[update - 1]
        browser.execute_script(f"document.documentElement.setCurrentTime({seconds})")
        assert_tells(shown(browser), row)
        assert shown(browser).count("Update") == 1


def test_a_notebook(browser, tmp_path):
    """Paste every lesson into a cell, with no files about, then show two replays."""
    manager, client = start_new_kernel(cwd=tmp_path)
    outputs = []

    def cell(code):
        outputs.clear()
        reply = client.execute_interactive(code, output_hook=outputs.append, timeout=60)
        assert reply["content"]["status"] == "ok", reply["content"]
        return [message["content"] for message in outputs]

    try:
        for lesson in LESSONS:
            printed = cell((ROOT / f"{lesson}.py").read_text())
            assert {each["name"] for each in printed if "text" in each} == {"stdout"}
        cell(f"import sys; sys.path.append({str(ROOT)!r}); import playground")
        pages = []
        for model in ["Perceptron(2)", "Network([2, 2, 2])"]:
            call = f"playground.replay({model}, PAIRS, [0, 0, 0, 1], 9, 1)"
            pages += [
                each["data"]["text/html"] for each in cell(call) if "data" in each
            ]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    # Side by side, since a click can miss while the driver scrolls to it.
    opening = '<meta charset=utf-8><body style="display: flex">'
    (tmp_path / "n.html").write_text(opening + "".join(pages), "utf-8")
    visit(browser, tmp_path / "n.html")
    assert browser.find_elements("css selector", "img") == []
    for frame, clicks, title in [
        (0, 2, "Update 2"),
        (1, 1, "Epoch 1"),
        (0, 0, "Update 2"),
    ]:
        browser.switch_to.frame(frame)
        for _ in range(clicks):
            click(browser, "next")
        assert shown(browser).startswith(title)
        browser.switch_to.default_content()

    untrusted = re.sub(r"(?s)<iframe.*?</iframe>", "", "".join(pages))
    (tmp_path / "u.html").write_text(untrusted, "utf-8")
    visit(browser, tmp_path / "u.html")
    images = browser.find_elements("css selector", "img")
    assert [image.get_property("naturalWidth") > 500 for image in images] == [True] * 2
