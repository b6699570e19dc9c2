from staffroom_shared.sandbox.job import Output


def test_only_the_two_ends_of_a_flood_are_kept():
    output = Output()
    for piece in (b"first", *[b"x" * 100_000] * 50, b"last"):
        output.add(piece)

    text = str(output)

    assert (text[:5], text[-4:], "bytes left out" in text) == ("first", "last", True)
    assert len(text) < Output.HEAD_BYTES + Output.TAIL_BYTES + 100
