"""Real nginx on loopback, with TLS, running the recipe in deploy/."""

import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.programs import free_port, missing

DEPLOY = Path(__file__).parent.parent.parent / "deploy"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, first_port, second_port):
    """Yields the port on which nginx balances between two servers."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        missing("nginx and openssl must be installed")
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out certificate"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    port = free_port()
    tls = f"listen 127.0.0.1:{port} ssl; ssl_certificate certificate; ssl_certificate_key key;"
    site = (
        (DEPLOY / "nginx-compose.conf")
        .read_text()
        .replace("first:8000", f"127.0.0.1:{first_port}")
        .replace("second:8000", f"127.0.0.1:{second_port}")
        .replace("listen 80;", tls)
    )
    shutil.copy(DEPLOY / "nginx-location.conf", folder / "droom-location.conf")
    paths = "".join(f"{kind}_temp_path temporary;" for kind in TEMPORARY)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}\n"
        f"http {{ access_log access.log; {paths}\n{site} }}"
    )
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            while not _is_listening(port):
                with suppress(subprocess.TimeoutExpired):
                    raise AssertionError(f"nginx stopped with status {process.wait(0.02)}")
            yield port
        finally:
            process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
