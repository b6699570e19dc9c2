from tests.kit.waiting import eventually


class Group:
    def __init__(self, owner, created):
        self.owner, self.id, self.path = owner, created["id"], f"/groups/{created['id']}"

    @classmethod
    async def of(cls, owner, name, *members):
        return cls(owner, await owner.post("/groups", name=name, member_ids=[member.id for member in members]))

    async def says(self, person, text):
        return await person.post(f"{self.path}/messages", text=text)

    async def asks(self, person, text, answers=1):
        """The last of the messages that follow."""
        seq = (await self.says(person, text))["seq"] + answers

        async def answered():
            return [message for message in await self.messages() if message["seq"] == seq]

        return (await eventually(answered, seconds=30))[0]

    async def messages(self):
        return await self.owner.items(f"{self.path}/messages")

    async def transcript(self):
        return [(m["author_name"], m["text"] or m["notice"]["code"]) for m in await self.messages()]
