export function OtherWaysIn() {
  return null;
}
