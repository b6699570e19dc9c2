export function StandingPermissions() {
  return null;
}
