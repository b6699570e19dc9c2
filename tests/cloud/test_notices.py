from tests.kit.groups import Group


async def test_notices_are_one_persons_and_are_read_singly_or_up_to_one(office):
    group = await Group.of(office.manager, "Launch", office.mei)
    for _ in range(4):
        await group.says(office.manager, "@Mei")
    fourth, third, second, _ = await office.mei.items("/notices")
    assert await office.manager.status("POST", f"/notices/{fourth['id']}/read") == 404

    await office.mei.post(f"/notices/{fourth['id']}/read")
    await office.mei.post(f"/notices/{second['id']}/read?earlier_too=true")

    assert await office.mei.items("/notices", unread=True) == [third]
