import asyncio
import inspect
import time


async def eventually(check, seconds=20):
    """What `check` gives, once that is true. It may be a coroutine function."""
    deadline = time.monotonic() + seconds
    while True:
        result = check()
        if inspect.isawaitable(result):
            result = await result
        if result:
            return result
        if time.monotonic() > deadline:
            code = getattr(check, "__code__", None)
            where = f"{code.co_filename}:{code.co_firstlineno}" if code else check
            raise AssertionError(f"Still false after {seconds} s: {where}")
        await asyncio.sleep(0.02)
