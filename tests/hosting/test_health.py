from django.db import OperationalError, connection


def test_healthy_when_the_database_answers(client, db):
    assert client.get("/healthz").status_code == 200


def test_unhealthy_when_it_does_not(client, db):
    def refuse(*_):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        assert client.get("/healthz").status_code == 503
