import { describe } from "vitest";
import { app, holding, staysCached, staysFresh } from "./claims.js";

describe("react-hook-form", () => {
  const imports = `import { FormProvider, useController, useFieldArray, useForm, useFormContext } from "react-hook-form";`;
  const type = `<button onClick={() => form.setValue("a", form.getValues("a") + "x")} />`;
  staysFresh(
    "a form behind the app's own hook",
    `${imports} function useOwnForm() { return useForm({ defaultValues: { a: "" } }); }
    ${app("const form = useOwnForm();", `${type}<b>{form.watch("a")}</b>`)}`,
    "<b>xx",
  );
  staysFresh(
    "a child that reads the context's values",
    `${imports} function Value() { return <b>{useFormContext().getValues("a")}</b>; }
    ${app(`const form = useForm({ defaultValues: { a: "" } });`, `${type}<FormProvider {...form}><Value /></FormProvider>`)}`,
    "<b>xx",
  );
  staysFresh(
    "a child that is given the errors",
    `${imports} function Errors({ errors }) { return <b>{Object.keys(errors).join()}</b>; }
    ${app(
      "const { formState: { errors }, setError } = useForm();",
      "<button onClick={() => setError(`e${tick}`, {})} /><Errors errors={errors} />",
    )}`,
    "e0,e1,e2",
  );
  staysFresh(
    "a child that is given the values",
    `${imports} function Values({ values }) { return <b>{Object.values(values).join()}</b>; }
    ${app(
      `const { watch, setValue } = useForm({ defaultValues: { a: { b: 0 } } });`,
      `<button onClick={() => setValue("a.b", tick + 13)} /><Values values={watch("a")} />`,
    )}`,
    "<b>14",
  );
  staysCached(
    "a handler that resets the form",
    imports + app("const form = useForm();", holding("() => form.reset()")),
  );
  staysCached(
    "a handler that changes a field",
    imports +
      app(
        `const { control } = useForm(); const { field } = useController({ control, name: "a" });
        const list = useFieldArray({ control, name: "b" });`,
        holding("() => { field.onChange(1); list.append({}); }"),
      ),
  );
  staysCached(
    "a resolver",
    `import { zodResolver } from "@hookform/resolvers/zod"; import { z } from "zod";
    ${app("", holding("zodResolver(z.object({ a: z.string() }))"))}`,
  );
});

describe("Formik", () => {
  const form = `import { useFormik } from "formik"; const initialValues = { a: "" };`;
  const body = "const formik = useFormik({ initialValues, validateOnChange: false });";
  staysFresh(
    "getFieldProps",
    form +
      app(
        body,
        `<button onClick={() => formik.setFieldValue("a", formik.values.a + "x")} /><input {...formik.getFieldProps("a")} />`,
      ),
    `value="xx"`,
  );
  staysCached(
    "getFieldMeta",
    form + app(`${body} const { getFieldMeta } = formik;`, holding(`getFieldMeta("a")`)),
  );
  staysCached("a handler that submits", form + app(body, holding("() => formik.submitForm()")));
});

describe.each([
  ["rc-field-form", `import Form from "rc-field-form"; const Item = Form.Field;`],
  ["@rc-component/form", `import Form from "@rc-component/form"; const Item = Form.Field;`],
  ["antd", `import { Form } from "antd"; const Item = Form.Item;`],
])("%s", (_name, imports) => {
  const body = "const [form] = Form.useForm();";
  const shown = (content: string): string =>
    `<Form form={form} initialValues={{ a: "" }}><Item name="a" noStyle><input /></Item></Form>
    <button onClick={() => form.setFieldsValue({ a: form.getFieldValue("a") + "x" })} />${content}`;
  staysFresh(
    "getFieldValue",
    imports + app(body, shown(`<b>{form.getFieldValue("a")}</b>`)),
    "<b>xx",
  );
  staysFresh(
    "a child that is given the form",
    `${imports} function Value({ form }) { return <b>{form.getFieldValue("a")}</b>; }
    ${app(body, shown("<Value form={form} />"))}`,
    "<b>xx",
  );
  staysCached("a handler that submits", imports + app(body, holding("() => form.submit()")));
});

describe.each(["zod", "zod/v3"])("%s", (source) => {
  staysCached(
    "a schema",
    `import { z } from "${source}"; const given = { least: 1 };
    ${app("const schema = z.object({ a: z.string().min(1, same).optional() });", "<i data-schema={typeof schema} onClick={() => schema} />")}`,
  );
  staysFresh(
    "parsing",
    `import { z } from "${source}"; let least = 0; const raise = () => least++;
    const schema = z.number().refine((n) => n > least);
    ${app("", "<button onClick={raise} /><b>{String(schema.safeParse(2).success)}</b>")}`,
    "<b>false",
  );
});
