"""`palantir serve`, step by step."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import django
import segno
from django.conf import settings
from django.db import connection

from palantir.hosting import safety, web
from palantir.hosting.addresses import lan_addresses, public_origin
from palantir.hosting.backups import back_up_before_migrating
from palantir.hosting.chores import daily_chores
from palantir.hosting.data_dir import open_data_dir, use_secret_key
from palantir.hosting.database import database, migrate
from palantir.hosting.problem import HostingError
from palantir.hosting.static_files import build_static_files


def serve(*, port: int, workers: int, lan: bool, public_url: str, backups: bool) -> None:
    public_url = public_url and public_origin(public_url)
    safety.check_exposure(public_url)
    addresses = lan_addresses() if lan else []
    if lan and not addresses and not public_url:
        raise HostingError("--lan found no network: connect this machine to the players' Wi-Fi.")

    # The port comes first, so that a busy one is reported before anything has been started.
    with web.listen("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        urls = (
            [public_url] if public_url else [public_origin(f"http://{a}:{port}") for a in addresses]
        )
        # Workers are new processes, so settings reach them through the environment.
        os.environ["PALANTIR_PUBLIC_URL"] = urls[0] if urls else ""
        os.environ["PALANTIR_LAN_ADDRESSES"] = " ".join(addresses)
        data = open_data_dir()
        use_secret_key(data)
        safety.check_secret_key(data)
        with database(data) as embedded:
            django.setup()
            if back_up := embedded or backups:
                back_up_before_migrating(data)
            migrate()
            safety.check_key_fits_sessions()
            static_root = str(build_static_files(data / "static"))
            os.environ["PALANTIR_STATIC_ROOT"] = settings.STATIC_ROOT = static_root
            _announce(port, urls, data)
            connection.close()
            with daily_chores(data, back_up=back_up):
                web.run(listener, workers=workers, behind_proxy=bool(public_url))


def _announce(port: int, urls: list[str], data: Path) -> None:
    print(f"Compagnon is at http://127.0.0.1:{port}")
    if urls:
        print(f"Other devices reach it at {' or '.join(urls)}")
        # The address above is enough on a terminal that has no block characters.
        with suppress(UnicodeEncodeError):
            segno.make_qr(urls[0]).terminal(sys.stdout, border=2, compact=True)
    else:
        print("Only this machine can reach it. To let phones join, start it with --lan.")
    print(f"Data is kept in {data}")
    if (data / "postgres").is_symlink():
        print(f"The database itself is in {(data / 'postgres').resolve()}")
    print("Ctrl-C stops it.", flush=True)
