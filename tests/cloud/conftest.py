"""A Postgres that stands for one that a company runs itself."""

from dataclasses import dataclass
from uuid import uuid4

import psycopg
import pytest

from staffroom_cloud.kit.embedded import embedded_postgres


@dataclass(frozen=True)
class Database:
    name: str
    socket_query: str

    def url(self, role="postgres"):
        return f"postgresql://{role}@/{self.name}?{self.socket_query}"

    def run(self, statement):
        """As the superuser."""
        with psycopg.connect(self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_owner(self, attributes=""):
        """The URL of a new role that owns it."""
        role = f"role_{uuid4().hex}"
        self.run(f"CREATE ROLE {role} LOGIN {attributes}; ALTER DATABASE {self.name} OWNER TO {role}")
        return self.url(role)


@pytest.fixture(scope="session")
def cluster(new_data_dir):
    with embedded_postgres(new_data_dir()) as url:
        yield Database("postgres", url.partition("?")[2])


@pytest.fixture
def database(cluster):
    """An empty one."""
    name = f"db_{uuid4().hex}"
    cluster.run(f"CREATE DATABASE {name}")
    return Database(name, cluster.socket_query)
