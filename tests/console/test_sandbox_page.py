async def test_an_admin_sees_which_sandbox_is_used_and_tries_it(manager):
    await manager.opens("/tools/sandbox")
    await manager.sees("Python, Bash, and Node.js")
    await manager.sees("STAFFROOM_SANDBOX is set to “bubblewrap”")

    await manager.clicks("Check and try it")

    await manager.sees("Node.js read and wrote a file in")
