"""Real nginx on loopback, with TLS, running the recipe in deploy/."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import certify, free_port, listening, program

DEPLOY = Path(__file__).parent.parent.parent / "deploy"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, first_port, second_port):
    """Yields the port on which nginx balances between two servers."""
    certify(folder)
    port = free_port()
    tls = (
        f"listen 127.0.0.1:{port} ssl; ssl_certificate server.crt; ssl_certificate_key server.key;"
    )
    (folder / "conf.d").mkdir()
    (folder / "conf.d/default.conf").write_text(
        (DEPLOY / "nginx-compose.conf")
        .read_text()
        .replace("first:8000", f"127.0.0.1:{first_port}")
        .replace("second:8000", f"127.0.0.1:{second_port}")
        .replace("listen 80;", tls)
    )
    shutil.copy(DEPLOY / "nginx-location.conf", folder / "droom-location.conf")
    paths = "access_log access.log;" + "".join(f"{kind}_temp_path temp;" for kind in TEMPORARY)
    main = (DEPLOY / "nginx.conf").read_text().replace("access_log off;", paths)
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid pid;\n{main}")
    with listening([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port):
        yield port
