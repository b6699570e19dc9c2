export function SingleSignOnReturn() {
  return null;
}
