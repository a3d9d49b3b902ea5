import pytest


@pytest.fixture
def page(devices, server):
    """An emptied page, with the kit's exports as globals and `root` to draw in."""
    page = devices.open(server.url)
    page.locator(".shell-tiles").wait_for()
    page.evaluate("""async () => {
        const main = document.querySelector("[type=module]");
        Object.assign(window, await import(new URL("kit.js", main.src)));
        window.root = h("main", { tabindex: -1 });
        document.getElementById("page").replaceChildren(root);
    }""")
    return page
