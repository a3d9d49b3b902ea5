"""The files in deploy/."""

import asyncio
import re
import resource
import ssl

import aiohttp

from tests.support.nginx import DEPLOY, nginx


async def test_nginx_carries_more_sockets_than_its_usual_settings_allow(server, tmp_path):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    codes = [server.create("drumbl")[0] for _ in range(3)]
    with nginx(tmp_path, server.port, server.port) as port:
        trust = ssl.create_default_context(cafile=tmp_path / "server.crt")
        connector = aiohttp.TCPConnector(limit=0, ssl=trust)
        async with aiohttp.ClientSession(f"https://127.0.0.1:{port}", connector=connector) as http:

            async def watch(code):
                socket = await http.ws_connect(f"/games/api/rooms/{code}/socket")
                await socket.send_json({"type": "hello", "protocol": 1})
                assert (await socket.receive_json())["type"] == "update"
                return socket

            sockets = []
            for _ in range(18):
                sockets += await asyncio.gather(*map(watch, codes * 10))
            assert not any(socket.closed for socket in sockets)
            await asyncio.gather(*(socket.close() for socket in sockets))


def test_every_container_that_nginx_names_keeps_its_address():
    upstreams = re.findall(r"server (\w+):8000", (DEPLOY / "nginx-compose.conf").read_text())
    fixed = re.findall(
        r"\n  (\w+):\n(?:    .*\n)*? +ipv4_address", (DEPLOY / "compose.yaml").read_text()
    )
    assert upstreams
    assert set(upstreams) <= set(fixed)
