"""Steps that the tests of rules and approvals share."""

from tests.kit.model import call, say
from tests.kit.triggers import nudge


async def tries(person, employee, tool, /, **arguments):
    """The run, once it has ended or waits. The model ends its turn after any tool's result."""
    model = person.office.model
    model.always(lambda _: say("Done."))
    model.will(call(tool, **arguments))
    await person.opens_chat(employee)
    return await person.tells(employee, "Please, about the heron")


async def answers(person, summary, **decision):
    """The reply, whatever it is."""
    card = await person.pending(summary)
    return await person.request("POST", f"/approvals/{card['id']}/decision", {"approve": True} | decision)


async def rule_of(office, run_id):
    """What decided the run's last call."""
    rule = (await office.audit(run_id=run_id, action="tool.called"))[-1]["detail"]["rule"]
    return rule["level"], rule["source"]


async def jobs_fall_due(office, name):
    """How many there were."""
    due = "UPDATE procrastinate_jobs SET scheduled_at = now() WHERE task_name = $1 AND args->>'tenant' = $2"
    rows = await office.sql(f"{due} AND status = 'todo' RETURNING id", name, office.id)
    await nudge(office)
    return len(rows)
