from staffroom_shared.sandbox.inputs import UNASKED_FILES
from tests.cloud.test_code import runs
from tests.kit.model import call, say
from tests.kit.sleepers import Sleeper
from tests.kit.waiting import eventually


async def test_code_works_on_a_copy_of_the_folder(office, assistant, laptop, tmp_path):
    laptop.file("q3.csv", "1\n2\n")
    (tmp_path / "secret").write_text("hunter2")
    laptop.file("link").symlink_to(tmp_path / "secret")

    result = await runs(office, "ls; env | grep -c STAFFROOM; echo 3 >>q3.csv", employee=assistant)

    assert result == "q3.csv\n0\n[The code wrote: q3.csv.]"
    assert laptop.file("q3.csv").read_text() == "1\n2\n3\n"

    for number in range(UNASKED_FILES):
        laptop.file(f"many/{number}.txt", "")
    result = await runs(office, "name=q3; echo 4 >>$name'.'csv", employee=assistant)

    assert "files that the code never saw (name them in `files`): q3.csv" in result
    assert "The workspace is too large to copy whole" in result
    assert laptop.file("q3.csv").read_text() == "1\n2\n3\n"


async def test_no_process_outlasts_stop_quitting_or_a_kill(office, assistant, laptop):
    async def asleep():
        sleeper = Sleeper()
        office.model.always(
            lambda messages: (
                say("Done.")
                if messages[-1]["role"] == "tool"
                else call("execute_code", language="bash", code=sleeper.code)
            )
        )
        await office.mei.opens_chat(assistant)
        await office.mei.sends(assistant, "Go")
        await eventually(sleeper.count)
        return sleeper

    sleeper = await asleep()
    await office.mei.post(f"{office.mei.conversation}/stop")
    await eventually(lambda: sleeper.count() == 0)

    sleeper = await asleep()
    await laptop.stop()
    assert sleeper.count() == 0

    await laptop.start()
    sleeper = await asleep()
    laptop.kill()
    await eventually(lambda: sleeper.count() == 0)
