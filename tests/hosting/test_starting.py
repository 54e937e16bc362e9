import shutil
import socket

import pytest

from palantir.hosting.addresses import lan_addresses
from palantir.hosting.data_dir import is_root
from tests.hosting.host import Host


def test_a_backup_made_while_serving_moves_a_guest_to_another_postgresql(
    host, newcomer, other_database, tmp_path
):
    server, file = host.serve(), str(tmp_path / "saved.zip")
    stream = server.new_campaign()
    assert host.run("backup", file).returncode == 0
    assert "Stop the server" in host.run("restore", file, "--overwrite").stderr

    assert "Restored" in newcomer.run("restore", file, DATABASE_URL=other_database).stdout
    shutil.copytree(host.data / "static", newcomer.data / "static")
    moved = newcomer.serve(DATABASE_URL=other_database)

    moved.browser.cookies = host.browser.cookies
    with moved.stream(stream):
        assert moved.ctrl_c() == 0
    assert not (newcomer.data / "postgres").exists()


def test_makemigrations_needs_no_database(newcomer):
    assert "No changes" in newcomer.run("makemigrations", "--dry-run", "sessions").stdout
    assert not newcomer.data.exists()


@pytest.mark.skipif(not lan_addresses(), reason="this machine is on no network")
def test_lan_prints_an_address_that_it_answers_to_and_its_qr_code(host):
    server = host.serve("--lan")
    address = f"{lan_addresses()[0]}:{server.port}"

    assert f"http://{address}" in server.out.read_text()
    assert "█" in server.out.read_text()
    assert server.get("/healthz", host=address).status_code == 200


def test_a_busy_port_is_refused_before_anything_is_made(newcomer):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert f"Port {port} is already in use" in newcomer.refusal("serve", "--port", port)
    assert not newcomer.data.exists()


def test_an_unreachable_database_is_named_without_its_password(newcomer):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://sam:potatoes@127.0.0.1:{deaf.getsockname()[1]}/shire"
        line = newcomer.refusal("serve", "--port", "0", DATABASE_URL=url)
    assert "Cannot connect to DATABASE_URL" in line
    assert "potatoes" not in line


@pytest.mark.parametrize("url", ["potatoes", "sqlite:///potatoes", "postgres://a:potatoes@b:c/d"])
def test_a_malformed_database_url_is_refused(newcomer, url):
    line = newcomer.refusal("serve", "--port", "0", DATABASE_URL=url)
    assert "DATABASE_URL must look like" in line
    assert "potatoes" not in line


def test_runserver_points_to_serve(newcomer):
    result = newcomer.run("runserver")

    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "use `palantir serve`" in line


def test_a_file_is_no_data_folder(newcomer):
    newcomer.data.touch()
    assert "it is not a folder" in newcomer.refusal("serve", "--port", "0")


def test_a_database_of_another_version_is_left_alone(newcomer):
    newcomer.data.mkdir()
    newcomer.data.chmod(0o711)
    (newcomer.data / "postgres").mkdir()
    (newcomer.data / "postgres/PG_VERSION").write_text("12\n")

    assert "is not a PostgreSQL 18 database" in newcomer.refusal("serve", "--port", "0")
    assert [file.name for file in (newcomer.data / "postgres").iterdir()] == ["PG_VERSION"]


@pytest.mark.parametrize("options", [["--port", "70000"], ["--workers", "0"], ["--workers", "x"]])
def test_an_impossible_number_is_refused(newcomer, options, capsys):
    assert newcomer.exit_of("serve", *options) == 2
    assert "must be a whole number" in capsys.readouterr().err


@pytest.mark.skipif(not is_root(), reason="only root hands the database to another user")
def test_root_never_opens_up_a_private_folder(tmp_path):
    tmp_path.chmod(0o700)
    with Host(tmp_path / "data") as host:
        result = host.run("showmigrations", "sessions")
    elsewhere = (host.data / "postgres").resolve()
    shutil.rmtree(elsewhere)

    assert result.returncode == 0
    assert not elsewhere.is_relative_to(tmp_path)
    assert tmp_path.stat().st_mode & 0o777 == 0o700
