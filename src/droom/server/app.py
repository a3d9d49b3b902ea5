"""Putting the server together, and running it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from aiohttp import web

from droom.engine import installed_games
from droom.rooms.hub import Hub
from droom.server import api, limits, operator, pages, socket
from droom.server.answers import answer_failures
from droom.server.assets import Assets
from droom.server.listening import listen
from droom.server.metrics import metrics_route
from droom.server.quiet_log import keep_callers_out_of_the_log
from droom.server.service import SERVICE, Service
from droom.server.settings import Settings
from droom.server.tunnel import Tunnel
from droom.store import Store, store_for

log = logging.getLogger(__name__)


@asynccontextmanager
async def serving(settings: Settings, store: Store | None = None) -> AsyncIterator[Service]:
    """Serve until the block ends. Raises `StoreError`, or `OSError` from listening.

    With port 0 the system picks one, which the service's settings then name.
    """
    hub = Hub(
        store or store_for(settings.database), pace=settings.pace, keep_days=settings.keep_days
    )
    assets = Assets(installed_games().values())
    for game_id in installed_games():
        if missing := assets.missing_files(game_id):
            log.warning("The web folder of the game %r lacks %s", game_id, ", ".join(missing))
    service = Service(settings, hub, limits.Limits(rates=settings.rate_limits), assets)
    app = web.Application(middlewares=[answer_failures], client_max_size=limits.BODY_BYTES)
    app[SERVICE] = service
    app.add_routes([*socket.routes, *api.routes, *operator.routes, *pages.routes])
    if settings.metrics:
        app.add_routes([metrics_route(service)])
    app.on_response_prepare.append(pages.add_security_headers)
    app.on_response_prepare.append(operator.note_visitor)
    runner = web.AppRunner(
        app,
        access_log=None,
        keepalive_timeout=limits.IDLE_SECONDS,
        shutdown_timeout=limits.GOODBYE_SECONDS,
    )
    keep_callers_out_of_the_log()
    service.tunnel = Tunnel(partial(_tunnel_end, runner, service), service.share_at)
    async with hub.running():
        await runner.setup()
        try:
            _, port = await _start_sites(runner, settings.host, settings.port, settings.spare_ports)
            service.settings = replace(settings, port=port)
            await service.tunnel.turn(settings.share)
            yield service
        finally:
            hub.stop()
            # The goodbyes must be under way before the runner starts to drop connections.
            await asyncio.sleep(0)
            await runner.cleanup()
            # The tunnel ends last, so that it can carry the goodbyes.
            await service.tunnel.turn(False)


async def _tunnel_end(runner: web.AppRunner, service: Service) -> str:
    host, port = service.settings.tunnel_end or await _start_sites(runner, "127.0.0.1", 0)
    service.settings = replace(service.settings, tunnel_end=(host, port))
    return f"http://{host}:{port}"


async def _start_sites(
    runner: web.AppRunner, host: str | None, port: int, spare_ports: int = 0
) -> tuple[str, int]:
    sockets = listen(host, port, spare_ports)
    for listener in sockets:
        await web.SockSite(runner, listener, backlog=1024).start()
    address, port, *_ = sockets[0].getsockname()
    return address, port
