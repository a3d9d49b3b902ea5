"""Keeping callers' addresses and bytes out of what aiohttp logs."""

import logging

from aiohttp.http import HttpProcessingError
from aiohttp.log import server_logger, ws_logger
from aiohttp.web import RequestPayloadError

_CALLERS_FAULTS = (HttpProcessingError, RequestPayloadError, ConnectionError)


def keep_callers_out_of_the_log() -> None:
    for logger in (server_logger, ws_logger):
        logger.addFilter(_only_our_faults)


def _only_our_faults(record: logging.LogRecord) -> bool:
    """A malformed request's error quotes its headers, and a record's arguments name its sender."""
    record.msg, record.args = "A request failed", ()
    error = record.exc_info[1] if record.exc_info else None
    return error is not None and not isinstance(error, _CALLERS_FAULTS)
