import { useId } from "react";

export function Card({ title }) {
  return <div style={{ display: "flex" }}>{title}</div>;
}

export function Field({ title }) {
  return <label id={useId()}>{title}</label>;
}
