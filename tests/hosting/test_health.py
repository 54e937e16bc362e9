import psycopg
from django.db import OperationalError, connection


def test_healthy_when_the_database_answers(client, db):
    assert client.get("/healthz").status_code == 200


def test_unhealthy_when_it_does_not(client, db):
    def refuse(*_):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        assert client.get("/healthz").status_code == 503


def test_the_first_request_succeeds_after_every_pooled_connection_was_cut(client, transactional_db):
    connection.close()
    pooled = [connection.pool.getconn() for _ in range(8)]
    backends = [each.info.backend_pid for each in pooled]
    for each in pooled:
        connection.pool.putconn(each)
    with psycopg.connect(**connection.get_connection_params()) as other:
        for backend in backends:
            other.execute("SELECT pg_terminate_backend(%s, 10000)", [backend])

    assert client.get("/healthz").status_code == 200
