from staffroom_cloud.features.approvals import approvers, permissions
from staffroom_cloud.features.autonomy import access
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_shared.wire import access as wire


async def _find_permission(asker: Asker, errand: wire.FindPermission) -> wire.Permit:
    run = asker.run
    route = approvers.route_of_call(run, personal=errand.personal)
    async with asker.begin() as db:
        return wire.Permit(permission_id=await permissions.find(db, run.agent_id, run.requester_id, route, errand))


HANDLERS: Handlers = {
    wire.FindPermission: _find_permission,
    wire.DescribeAccess: access.describe,
    wire.TakeAccess: access.take,
}
