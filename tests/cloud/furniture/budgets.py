from uuid import uuid4


async def furnish(office, marker):
    await office.manager.put(f"/limits/people/{office.mei.id}", max_agents=20)
    rows = {
        "daily_messages": "(person_id, day, messages, tenant_id) VALUES ($1, current_date - 1, 1, $2)",
        "counted_chats": "(run_id, tenant_id) VALUES ($1, $2)",
        "chain_usage": "(origin_id, calls, tenant_id) VALUES ($1, 1, $2)",
    }
    for table, values in rows.items():
        await office.sql(f"INSERT INTO {table} {values}", uuid4(), office.id)
    return {}
