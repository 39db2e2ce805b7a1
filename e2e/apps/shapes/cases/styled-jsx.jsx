import { useState } from "react";
import css from "styled-jsx/css";

function Badge({ label }) {
  return (
    <div>
      <p className="b">{label}</p>
      <i />
      <style jsx>{`
        .b {
          color: red;
        }
      `}</style>
    </div>
  );
}

function Link({ color, size }) {
  const { className, styles } = css.resolve`
    a {
      color: ${color ?? "blue"};
      width: ${size > 1 ? 9 : 1}px;
    }
  `;
  return <a className={className}>{styles}</a>;
}

export function App({ color, label, items }) {
  const [picked, pick] = useState(null);
  const gap = 4;
  return (
    <main>
      <Badge label={label} />
      <Link color={color} size={items.length} />
      <>
        <ul>
          {items.map((item) => (
            <li key={item} onClick={() => pick(picked ?? item)}>
              {item}
            </li>
          ))}
        </ul>
        <style jsx>{`
          li {
            color: ${color};
            margin: ${gap * 2}px ${items.length > 1 ? 1 : 0}px;
          }
        `}</style>
      </>
    </main>
  );
}
