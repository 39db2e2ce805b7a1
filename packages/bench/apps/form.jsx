import { useState } from "react";

const SECTIONS = Array.from({ length: 20 }, (_, section) => ({
  title: `Section ${section + 1}`,
  fields: Array.from({ length: 15 }, (_, field) => ({
    name: `field-${section}-${field}`,
    label: `Question ${section + 1}.${field + 1}`,
    isRequired: field % 3 === 0,
  })),
}));

function problemWith(value, isRequired) {
  if (isRequired && value === "") return "Required";
  return value.length > 40 ? "Too long" : null;
}

function Field({ name, label, isRequired, value = "", showsErrors, onChange }) {
  const problem = showsErrors ? problemWith(value, isRequired) : null;
  return (
    <div className={problem ? "field invalid" : "field"}>
      <label htmlFor={name}>
        {label} {isRequired && <abbr title="required">*</abbr>}
      </label>
      <input id={name} value={value} onChange={(event) => onChange(name, event.target.value)} />
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}

function Section({ section, values, showsErrors, onChange }) {
  return (
    <fieldset>
      <legend>{section.title}</legend>
      {section.fields.map((field) => (
        <Field
          key={field.name}
          name={field.name}
          label={field.label}
          isRequired={field.isRequired}
          value={values[field.name]}
          showsErrors={showsErrors}
          onChange={onChange}
        />
      ))}
    </fieldset>
  );
}

function Progress({ values }) {
  const answered = Object.values(values).filter((value) => value !== "");
  return <output>{answered.length} answered</output>;
}

export default function Form() {
  const [title, setTitle] = useState("");
  const [values, setValues] = useState({});
  const [showsErrors, setShowsErrors] = useState(false);
  const change = (name, value) => setValues((all) => ({ ...all, [name]: value }));
  return (
    <form>
      <input id="title" value={title} onChange={(event) => setTitle(event.target.value)} />
      <Progress values={values} />
      {SECTIONS.map((section) => (
        <Section
          key={section.title}
          section={section}
          values={values}
          showsErrors={showsErrors}
          onChange={change}
        />
      ))}
      <button id="validate" type="button" onClick={() => setShowsErrors(!showsErrors)}>
        Validate
      </button>
    </form>
  );
}
