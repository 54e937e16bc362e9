import signal
from contextlib import ExitStack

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


def test_data_and_secret_key_survive_kill_9_of_the_database_too(host):
    first = host.serve()
    path, key = first.new_campaign(), (host.data / "secret-key").read_text()
    killed = [first.process, host.postgres()]
    backends = host.postgres().children()

    for process in killed:
        process.kill()
    eventually(lambda: not any(map(is_alive, killed + backends)))

    with host.serve().stream(path) as stream:
        assert stream.status_code == 200
    assert (host.data / "secret-key").read_text() == key
    eventually(lambda: list(host.data.glob("backups/*-daily.zip")))


def test_two_servers_share_one_data_folder_and_the_last_stops_the_database(host):
    first, second = host.serve(), host.serve()
    postgres = host.postgres()

    first.ctrl_c()
    assert second.get("/healthz").status_code == 200

    second.process.terminate()  # as a service manager does
    assert second.process.wait(PATIENCE) == 0
    eventually(lambda: not is_alive(postgres))
