export function Warnings({ warnings }) {
  warnings.forEach((warning) => alert(warning));
  return <button onClick={() => confirm("Dismiss all?")}>Dismiss</button>;
}
