import signal
from contextlib import ExitStack

import psycopg
import pytest

from tests.hosting.host import PATIENCE, eventually, is_alive


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_ends_open_streams_and_stops_everything(host, workers):
    server = host.serve("--workers", workers)
    path = server.new_campaign()
    with ExitStack() as stack:
        streams = [stack.enter_context(server.stream(path)).iter_bytes() for _ in range(6)]
        assert all(b"event:" in next(stream) for stream in streams)
        started = [host.postgres(), *server.process.children(recursive=True)]

        assert server.ctrl_c() == 0

        # A stream that was cut, and not ended, raises.
        for stream in streams:
            list(stream)
    eventually(lambda: not any(map(is_alive, started)))
    assert server.err.read_text() == ""


def test_after_kill_9_the_database_is_adopted_and_a_closed_terminal_stops_it(host):
    first = host.serve("--workers", "2")
    path, survivor = first.new_campaign(), host.postgres()
    workers = first.process.children()

    first.process.kill()
    eventually(lambda: not any(map(is_alive, workers)))
    # Children inherit an ignored signal, as when the tests run under nohup.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    second = host.serve("--workers", "2", port=first.port)
    signal.signal(signal.SIGHUP, before)

    assert host.postgres() == survivor
    with second.stream(path):
        second.process.send_signal(signal.SIGHUP)
        assert second.process.wait(PATIENCE) == 0
    eventually(lambda: not is_alive(survivor))


def test_data_and_secret_key_survive_kill_9_of_the_database_and_its_last_user_stops_it(host):
    first = host.serve()
    path, key = first.new_campaign(), (host.data / "secret-key").read_text()
    killed = [first.process, host.postgres()]
    backends = host.postgres().children()

    for process in killed:
        process.kill()
    eventually(lambda: not any(map(is_alive, killed + backends)))

    second = host.serve()
    with second.stream(path) as stream:
        assert stream.status_code == 200
    assert (host.data / "secret-key").read_text() == key
    eventually(lambda: list(host.data.glob("backups/*-daily.zip")))

    # Another command on the same folder outlives the server, and is the one to stop the database.
    postgres = host.postgres()
    with host.database() as url:
        second.process.terminate()  # as a service manager does
        assert second.process.wait(PATIENCE) == 0
        psycopg.connect(url).close()
    eventually(lambda: not is_alive(postgres))
