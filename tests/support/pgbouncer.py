"""Real PgBouncer on loopback, in session mode and otherwise as it comes."""

import os
from contextlib import contextmanager

from tests.support.programs import free_port, listening, program


@contextmanager
def pgbouncer(folder, postgres_port):
    """Yields its port."""
    port = free_port()
    settings = folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres_port} user=droom\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = session\n"
    )
    # PgBouncer refuses to run as root.
    user = ["--user", "nobody"] if os.geteuid() == 0 else []
    with listening([program("pgbouncer"), "--quiet", *user, settings], port) as process:
        yield port
        # Later releases take SIGTERM as a request to wait for their clients.
        process.kill()
