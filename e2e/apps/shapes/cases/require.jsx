export function App({ label }) {
  return <img alt={require(label ? "./parts/dark.js" : "./parts/light.js").name} />;
}
