"""Fingers, pens and mice on Droll's screens. Points are shares of an element's width and height."""

import re


def mouse_drag(page, selector, points):
    (x, y), *rest = _on(page, selector, points)
    page.mouse.move(x, y)
    page.mouse.down()
    for x, y in rest:
        page.mouse.move(x, y)
    page.mouse.up()


def pen_drag(page, selector, points):
    device = page.context.new_cdp_session(page)
    spots = _on(page, selector, points)
    steps = ["mousePressed", *["mouseMoved"] * (len(spots) - 1), "mouseReleased"]
    for step, (x, y) in zip(steps, [*spots, spots[-1]], strict=True):
        held = {"button": "left", "buttons": int(step != "mouseReleased"), "pointerType": "pen"}
        device.send("Input.dispatchMouseEvent", {"type": step, "x": x, "y": y, **held})


def finger_drag(page, selector, points, *, second_finger=()):
    """A second finger lands after the first and moves with it."""
    device = page.context.new_cdp_session(page)

    def touch(step, *spots):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(spots)]
        device.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": fingers})

    first, *rest = _on(page, selector, points)
    second = _on(page, selector, second_finger)
    touch("touchStart", first)
    if second:
        touch("touchStart", first, second[0])
    for at, spot in enumerate(rest, start=1):
        touch("touchMove", spot, *second[at : at + 1])
    touch("touchEnd")


def lines_on(face):
    """Each line of a face as a list of (x, y), from 0 to 1000."""
    path = face.locator("path").first.get_attribute("d")
    lines = [[int(n) for n in re.findall(r"(?<![.\d])\d+", line)] for line in path.split("M")[1:]]
    return [list(zip(line[::2], line[1::2], strict=True)) for line in lines]


def _on(page, selector, points):
    box = page.locator(selector).bounding_box()
    return [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in points]
