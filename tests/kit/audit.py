async def tamper(server, statement, *arguments):
    """As someone who holds the database's keys, and has switched its triggers off."""
    async with server.database() as connection:
        await connection.execute("SET session_replication_role = replica")
        await connection.execute(statement, *arguments)
