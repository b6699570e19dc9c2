"""Runs on the connection that `staffroom_cloud.kit.migrate` opened, inside its transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table_schema="public")
context.run_migrations()
