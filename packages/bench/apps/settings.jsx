// One object holds the form, and every field's handler spreads it.
import { useState } from "react";

function makeFields() {
  return Array.from({ length: 1000 }, (_, id) => ({
    name: `setting${id}`,
    label: `Setting ${id}`,
    isRequired: id % 10 === 0,
  }));
}

function Field({ label, value, error, onChange }) {
  return (
    <label>
      <span>{label}</span>
      <input className="change" value={value} onChange={(event) => onChange(event.target.value)} />
      {error && <em role="alert">{error}</em>}
    </label>
  );
}

export default function Settings() {
  const [fields, setFields] = useState(makeFields);
  const [form, setForm] = useState({});
  return (
    <main>
      <button id="create" onClick={() => setFields(makeFields())}>
        Create
      </button>
      <button id="clear" onClick={() => setFields([])}>
        Clear
      </button>
      {fields.map((field) => (
        <Field
          key={field.name}
          label={field.label}
          value={form[field.name] ?? ""}
          error={field.isRequired && !form[field.name] && "Required"}
          onChange={(value) => setForm({ ...form, [field.name]: value })}
        />
      ))}
    </main>
  );
}
