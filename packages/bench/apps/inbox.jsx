// Each row asks a Set whether it is selected, and its handler copies that Set.
import { useState } from "react";

function makeMails() {
  return Array.from({ length: 1000 }, (_, id) => ({
    id,
    from: `sender ${id % 6}`,
    subject: `subject ${id}`,
  }));
}

export default function Inbox() {
  const [mails, setMails] = useState(makeMails);
  const [selected, setSelected] = useState(new Set());
  function toggle(id) {
    const next = new Set(selected);
    if (!next.delete(id)) next.add(id);
    setSelected(next);
  }
  return (
    <main>
      <button id="create" onClick={() => setMails(makeMails())}>
        Create
      </button>
      <button id="clear" onClick={() => setMails([])}>
        Clear
      </button>
      <table>
        <caption>{selected.size} selected</caption>
        <tbody>
          {mails.map((mail) => (
            <tr key={mail.id} aria-selected={selected.has(mail.id)}>
              <td>
                <button className="change" onClick={() => toggle(mail.id)}>
                  {selected.has(mail.id) ? "on" : "off"}
                </button>
              </td>
              <td>
                <b>{mail.from}</b>
              </td>
              <td>{mail.subject}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </main>
  );
}
