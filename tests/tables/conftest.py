from tests.aids.conftest import table

__all__ = ["table"]
