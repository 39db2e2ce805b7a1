import { useState } from "react";

const COLORS = ["amber", "blue", "coral", "green", "ivory", "plum", "slate"];
const THINGS = ["bench", "clock", "desk", "kettle", "lamp"];

function makeRows(firstId, count) {
  return Array.from({ length: count }, (_, index) => {
    const id = firstId + index;
    return { id, label: `${COLORS[id % 7]} ${THINGS[id % 5]}`, price: (id * 37) % 1000 };
  });
}

function Row({ row, isSelected, onSelect, onRemove }) {
  return (
    <tr className={isSelected ? "selected" : ""}>
      <td>{row.id}</td>
      <td>
        <a className="select" onClick={onSelect}>
          {row.label}
        </a>
      </td>
      <td style={{ textAlign: "right" }}>{row.price.toFixed(2)}</td>
      <td>
        <a className="remove" onClick={onRemove}>
          <span className="icon" aria-hidden="true" />
        </a>
      </td>
    </tr>
  );
}

function Action({ id, onClick, children }) {
  return (
    <button id={id} type="button" onClick={onClick}>
      {children}
    </button>
  );
}

export default function Table() {
  const [rows, setRows] = useState(() => makeRows(1, 1000));
  const [selected, setSelected] = useState(0);
  const append = (count) =>
    setRows((all) => [...all, ...makeRows((all.at(-1)?.id ?? 0) + 1, count)]);
  const update = () =>
    setRows((all) =>
      all.map((row, index) => (index % 10 ? row : { ...row, label: `${row.label}!` })),
    );
  const swap = () => setRows((all) => all.with(1, all.at(-2)).with(-2, all[1]));
  const remove = (id) => setRows((all) => all.filter((row) => row.id !== id));
  return (
    <main>
      <Action id="add-1000" onClick={() => append(1000)}>
        Add 1,000
      </Action>
      <Action id="add-10000" onClick={() => append(10000)}>
        Add 10,000
      </Action>
      <Action id="add-100" onClick={() => append(100)}>
        Add 100
      </Action>
      <Action id="update" onClick={update}>
        Update every tenth
      </Action>
      <Action id="swap" onClick={swap}>
        Swap
      </Action>
      <Action id="clear" onClick={() => setRows([])}>
        Clear
      </Action>
      <table>
        <tbody>
          {rows.map((row) => (
            <Row
              key={row.id}
              row={row}
              isSelected={row.id === selected}
              onSelect={() => setSelected(row.id)}
              onRemove={() => remove(row.id)}
            />
          ))}
        </tbody>
      </table>
    </main>
  );
}
