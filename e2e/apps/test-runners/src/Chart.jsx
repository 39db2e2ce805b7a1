export function Chart() {
  throw new Error("The tests mock this.");
}
