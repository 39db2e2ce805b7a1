"use server";

import { Field } from "./card.jsx";

export async function more() {
  return <Field title="from the action" />;
}
