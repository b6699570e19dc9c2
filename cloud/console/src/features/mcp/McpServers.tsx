export function McpServers() {
  return null;
}
