export function SignInSettings() {
  return null;
}
