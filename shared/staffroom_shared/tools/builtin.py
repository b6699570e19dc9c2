"""Every tool of our own. They work alike on either host."""

from staffroom_shared.tools import code, documents, files, finding, mcp, memory, publishing, skills, web, workers

BUILT_IN = {
    tool.name: tool
    for module in (files, documents, memory, code, web, publishing, skills, mcp, workers, finding)
    for tool in module.TOOLS
}

CORE = (
    "list_files",
    "read_file",
    "write_file",
    "edit_file",
    "delete_file",
    "search_files",
    "read_document",
    "memory_search",
    "execute_code",
    "web_search",
    "find_tools",
)
"""What every request carries, in this order. The model finds the rest."""
