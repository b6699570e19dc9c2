"""The tools that work on either host."""

from staffroom_shared.tools import files
from staffroom_shared.tools.declare import Tool

CORE_TOOLS: dict[str, Tool] = {
    tool.name: tool
    for tool in (
        files.list_files,
        files.read_file,
        files.write_file,
        files.edit_file,
        files.delete_file,
        files.search_files,
    )
}
