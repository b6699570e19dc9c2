from staffroom_cloud.features.approvals import digest
from staffroom_cloud.kit.queue import Handler

HANDLERS: dict[str, Handler] = {digest.DIGEST_JOB: digest.send}
