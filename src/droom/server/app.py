"""Putting the server together, and running it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from aiohttp import web

from droom.engine import installed_games
from droom.rooms.hub import Hub
from droom.server import api, limits, pages, socket
from droom.server.answers import answer_failures
from droom.server.assets import Assets
from droom.server.metrics import metrics_route
from droom.server.service import SERVICE, Service
from droom.server.settings import Settings
from droom.store import Store, store_for

log = logging.getLogger(__name__)


@asynccontextmanager
async def serving(settings: Settings, store: Store | None = None) -> AsyncIterator[Service]:
    """Serve until the block ends. Raises `StoreError`, or `OSError` if it cannot listen.

    With port 0 the system picks one, which the service's settings then name.
    """
    hub = Hub(
        store or store_for(settings.database), pace=settings.pace, keep_days=settings.keep_days or 7
    )
    assets = Assets(installed_games().values())
    for game_id in installed_games():
        if missing := assets.missing_files(game_id):
            log.warning("The web folder of the game %r lacks %s", game_id, ", ".join(missing))
    service = Service(settings, hub, limits.Limits(rates=settings.rate_limits), assets)
    app = web.Application(middlewares=[answer_failures], client_max_size=limits.BODY_BYTES)
    app[SERVICE] = service
    app.add_routes([*socket.routes, *api.routes, *pages.routes])
    if settings.metrics:
        app.add_routes([metrics_route(service)])
    app.on_response_prepare.append(pages.add_security_headers)
    runner = web.AppRunner(
        app,
        access_log=None,
        keepalive_timeout=limits.IDLE_SECONDS,
        shutdown_timeout=limits.GOODBYE_SECONDS,
    )
    async with hub.running():
        await runner.setup()
        try:
            site = web.TCPSite(runner, settings.host, settings.port, backlog=1024)
            await site.start()
            service.settings = replace(settings, port=runner.addresses[0][1])
            yield service
        finally:
            hub.stop()
            # The goodbyes must be under way before the runner starts to drop connections.
            await asyncio.sleep(0)
            await runner.cleanup()
