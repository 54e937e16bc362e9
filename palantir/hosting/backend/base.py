from typing import Any

import psycopg
from django.db.backends.postgresql import base, operations
from psycopg_pool import ConnectionPool


class DatabaseOperations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: Any, params: Any) -> Any:
        """psycopg does not keep the text of a prepared statement."""
        return super().last_executed_query(cursor, sql, params) or sql


class DatabaseWrapper(base.DatabaseWrapper):
    """Checks each pooled connection before use, and sweeps the whole pool on finding a dead one.

    CONN_HEALTH_CHECKS waits twice as long after each dead connection, so the first request after
    a restart would time out before it had got through them.
    """

    ops_class = DatabaseOperations
    pool: ConnectionPool | None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        # Django's own cursors fill in their parameters themselves, and never prepare.
        connection.prepare_threshold = 0
        if self.pool:
            try:
                self.pool.check_connection(connection)
            except psycopg.Error:
                self.pool.putconn(connection)
                self.pool.check()
                return super().get_new_connection(conn_params)
        return connection

    def preparing_cursor(self) -> Any:
        """One whose statements PostgreSQL parses and plans once for each connection."""
        self.ensure_connection()
        with self.wrap_database_errors:
            return self._prepare_cursor(psycopg.Cursor(self.connection))  # type: ignore[attr-defined]
