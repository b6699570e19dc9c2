"""Every tool of our own. They work alike on either host."""

from staffroom_shared.tools import (
    access,
    code,
    colleagues,
    company,
    documents,
    files,
    finding,
    mcp,
    memory,
    plaza,
    publishing,
    sending,
    skills,
    triggers,
    web,
    workers,
)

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

_MODULES = (
    files,
    documents,
    memory,
    code,
    web,
    sending,
    publishing,
    skills,
    mcp,
    workers,
    triggers,
    colleagues,
    plaza,
    company,
    access,
)
_TOOLS = [tool for module in _MODULES for tool in module.TOOLS]

BUILT_IN = {tool.name: tool for tool in (*_TOOLS, finding.finder([tool for tool in _TOOLS if tool.name not in CORE]))}
