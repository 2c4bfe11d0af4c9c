"""A replay in a real Chromium, and the lessons in a real notebook kernel."""

import os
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


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in FLAGS + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield driver


def visit(browser, path, width=1280, height=720):
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    browser.get(Path(path).resolve().as_uri())


def shown(browser):
    """The words of the one frame that is on show, without the picture's own."""
    return browser.execute_script("""
        const groups = [...document.querySelectorAll("g[display]")];
        const on = groups.filter((g) => getComputedStyle(g).display !== "none");
        const texts = on.flatMap((g) => [...g.querySelectorAll("text")]);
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
    click(browser, "back")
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
    assert browser.get_log("browser") == []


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


@pytest.mark.parametrize("width, height", [(360, 640), (1280, 720)])
@pytest.mark.parametrize("options", ["xor --by-hand", "--textbook", "--features 1"])
def test_it_fits_a_phone_and_a_projector(browser, play, options, width, height):
    play.run(*options.split(), "--replay", "r.html")
    visit(browser, "r.html", width, height)
    assert (
        browser.execute_script("return document.documentElement.scrollWidth") <= width
    )
    for control in browser.find_elements("css selector", "nav *"):
        assert control.size["height"] >= 44
        assert control.rect["y"] + control.size["height"] <= height
    spill = browser.execute_script("""
        document.querySelectorAll("g").forEach((g) => g.removeAttribute("display"));
        return [...document.querySelectorAll("g[data-frame] > text")].filter((t) =>
          t.getBBox().x + t.getBBox().width > t.ownerSVGElement.viewBox.baseVal.width
        ).map((t) => t.textContent);""")
    assert spill == []


def test_the_svg_moves_by_itself(browser, play):
    rows = traced(play, LI_HANG, "--replay", "r.svg")
    visit(browser, "r.svg")
    for seconds, row in [(2.5, rows[0]), (7.5, rows[3]), (18.03 + 2.5, rows[0])]:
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
    (tmp_path / "n.html").write_text("<meta charset=utf-8>" + "".join(pages), "utf-8")
    visit(browser, tmp_path / "n.html")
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
