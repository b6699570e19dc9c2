async def mirrors(person):
    return [volume for volume in await person.items("/volumes") if volume["kind"] == "mirror"]


async def test_nothing_is_uploaded_until_the_preview_is_accepted(app, office, reports):
    (reports / ".env").write_text("TOKEN=1")
    (reports / "<b>R&D.txt").write_text("Plans")

    await app.chooses_folder(reports)
    await app.sees("2 files will be uploaded")
    await app.sees("<b>R&D.txt")
    await app.sees(".env: Looks like a password or key")
    await app.presses("Cancel")
    await app.sees("Mirror your first folder")
    assert await mirrors(office.mei) == []

    await app.shares(reports, office.analyst)
    await app.sees("Shared with Analyst")
    (mirror,) = await mirrors(office.mei)
    assert await office.mei.reads(f"/volumes/{mirror['id']}", "q3.md") == b"Revenue rose 12%."
    await app.presses("1 left out")
    await app.sees(".env: Looks like a password or key")

    (reports / "q4.md").write_text("Soon.")
    await app.sees("3 files in the cloud")


async def test_a_folder_that_may_not_be_mirrored_says_why(app):
    await app.chooses_folder(app.workspace)
    await app.sees("is part of Staffroom's own data")


async def test_sharing_can_be_changed_and_mirroring_stopped(app, office, reports):
    await office.manager.hires("R&D", visibility="company")
    await app.shares(reports, office.analyst)

    await app.presses("Change sharing")
    await app.presses("Analyst")
    await app.presses("R&D")
    await app.presses("Save")
    await app.sees("Shared with R&D")

    await app.presses("Stop mirroring")
    await app.presses("Cancel")
    assert len(await mirrors(office.mei)) == 1
    await app.presses("Stop mirroring")
    await app.presses("Stop and delete the copy")
    await app.sees("Mirror your first folder")
    assert await mirrors(office.mei) == []
    assert (reports / "q3.md").exists()


async def test_the_cloud_follows_a_mass_deletion_only_once_it_is_confirmed(app, office, reports):
    weeks = [reports / f"week-{number}.csv" for number in range(120)]
    for week in weeks:
        week.write_text(week.name)
    await app.shares(reports)

    await app.quit()
    for week in weeks:
        week.unlink()
    await app.start()
    await app.tray_shows("needs_you")
    await app.presses("Folders")
    await app.sees("120 files are gone")
    assert (await mirrors(office.mei))[0]["file_count"] == 121

    await app.presses("Delete them in the cloud too")
    await app.sees("1 file in the cloud")
    assert (await mirrors(office.mei))[0]["file_count"] == 1
