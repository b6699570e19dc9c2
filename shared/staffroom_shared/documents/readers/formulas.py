"""Results for formulas that no spreadsheet program has calculated yet."""


def calculated(workbook: bytes) -> bytes | None:
    """The workbook with its results stored, or None if it uses something that the engine lacks."""
    import formualizer

    try:
        fresh: bytes = formualizer.recalculate_xlsx_bytes(workbook)["bytes"]
    except (OSError, RuntimeError, ValueError):
        return None
    return fresh
