"""Prometheus metrics. They are read from counts that the server keeps anyway, so cost no move."""

from collections import Counter
from collections.abc import Iterator

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from droom.server.callers import came_by_tunnel
from droom.server.service import Service


class _Figures(Collector):
    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        hub, committer = self._service.hub, self._service.hub.committer
        live = GaugeMetricFamily("droom_live_rooms", "Rooms in memory", labels=["game"])
        games = Counter(each.room.game.id for each in hub.rooms.values() if each.room)
        for game, rooms in games.items():
            live.add_metric([game], rooms)
        yield live
        yield GaugeMetricFamily("droom_sockets", "Open sockets", self._service.limits.sockets)
        yield GaugeMetricFamily("droom_stored_rooms", "Rooms in the database", hub.usage.rooms)
        yield GaugeMetricFamily("droom_stored_bytes", "Size of the database", hub.usage.size_bytes)
        yield CounterMetricFamily("droom_commits", "Room versions stored", committer.commits)
        yield CounterMetricFamily("droom_batches", "Transactions holding them", committer.batches)
        yield CounterMetricFamily(
            "droom_batch_seconds", "Time spent in those transactions", committer.batch_seconds
        )
        yield CounterMetricFamily(
            "droom_lost_races", "Writes redone as another process was first", committer.lost_races
        )
        yield CounterMetricFamily(
            "droom_store_failures", "Reads and writes of a room that failed", committer.failures
        )


def metrics_route(service: Service) -> web.RouteDef:
    registry = CollectorRegistry()
    registry.register(_Figures(service))
    ProcessCollector(registry=registry)

    async def metrics(request: web.Request) -> web.Response:
        if came_by_tunnel(request, service.settings):
            raise web.HTTPNotFound
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(registry), headers=headers)

    return web.get("/metrics", metrics)
