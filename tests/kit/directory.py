"""A company's directory, as a SCIM client."""

from tests.kit.office import Client

CORE = "urn:ietf:params:scim:schemas:core:2.0"
ENTERPRISE = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User"


def patch(*operations):
    return {"schemas": ["urn:ietf:params:scim:api:messages:2.0:PatchOp"], "Operations": operations}


def user(user_name, enterprise=None, **attributes):
    extension = {ENTERPRISE: enterprise} if enterprise else {}
    return {"schemas": [f"{CORE}:User", *extension], "userName": user_name, "active": True} | attributes | extension


class Directory(Client):
    @classmethod
    async def of(cls, admin):
        token = (await admin.post("/scim/token"))["token"]
        headers = {"authorization": f"Bearer {token}", "content-type": "application/scim+json"}
        return cls(admin.office, "/scim/v2", headers)

    async def adds(self, user_name, **attributes):
        return await self.post("/Users", **user(user_name, **attributes))

    async def groups(self, name, *members):
        listed = [{"value": member["id"]} for member in members]
        return await self.post("/Groups", schemas=[f"{CORE}:Group"], displayName=name, members=listed)

    async def changes(self, resource, *operations):
        """The resource afterwards."""
        await self.patch(self.path(resource), **patch(*operations))
        return await self.get(self.path(resource))

    async def finds(self, condition, endpoint="/Users"):
        return [found["id"] for found in (await self.get(endpoint, filter=condition)).get("Resources", [])]

    @staticmethod
    def path(resource):
        return f"/{resource['meta']['resourceType']}s/{resource['id']}"
