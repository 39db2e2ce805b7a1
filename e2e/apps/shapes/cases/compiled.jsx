import { css } from "@compiled/react";

export function App({ color, label, items }) {
  const gap = 4;
  const plain = { padding: 2 };
  const bold = css({ fontWeight: "bold" });
  return (
    <main css={{ color, margin: gap * 2 }}>
      <h1 css={[bold, items.length > 1 && { fontSize: 20 }]}>{label}</h1>
      <hr css={{ border: 0 }} />
      {items.map((item) => (
        <p key={item} css={plain}>
          {item}
        </p>
      ))}
    </main>
  );
}
