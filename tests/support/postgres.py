"""A throw-away PostgreSQL cluster on loopback."""

import os
import re
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.support.programs import certify, free_port, missing


def find_programs():
    """The folder with `initdb` and its fellows, which Debian keeps off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


class Postgres:
    def __init__(self, *, durable=False, tls=False):
        self._programs = find_programs() or missing("PostgreSQL is not installed")
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._durable = durable
        self._tls = tls
        self._numbers = count()
        self.port = free_port()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="droom-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "droom", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.certificate = certify(self._folder / "data", self._user) if self._tls else None
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if self._durable else 'off'}"
        settings += f" -c ssl={'on' if self._tls else 'off'}"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", settings, "start")

    def crash(self):
        self._run("pg_ctl", "-D", "data", "-w", "-m", "immediate", "stop")

    def new_database(self):
        name = f"rooms{next(self._numbers)}"
        self.sql(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def sql(self, url, script):
        return self._run("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", url, stdin=script).strip()

    def dump(self, url):
        script = self._run("pg_dump", "--no-owner", "--inserts", url)
        # Settings and psql commands differ from one version of PostgreSQL to the next.
        return re.sub(r"(?m)^(SET |\\|--).*\n", "", script)

    def _url(self, database):
        return f"postgresql://droom@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *arguments, stdin=""):
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            env={"LC_ALL": "C", "HOME": str(self._folder)},
            input=stdin,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout
