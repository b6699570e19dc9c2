export function WebSearch() {
  return null;
}
