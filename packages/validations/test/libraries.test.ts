import { createRequire } from "node:module";
import { compare, render } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { checkBodies } from "./check.js";

const require = createRequire(import.meta.url);

/** Runs a program on the real libraries. `shows` proves that its clicks did change the screen. */
async function checkProgram(imports, program, shows) {
  const source = `${imports}
    import { useEffect, useState } from "react";
    ${program}
    export const scenario = { component: App, renders: [{}, {}, {}] };`;
  // React DOM must see the window before a library loads it.
  await render("export const scenario = { component: () => null, renders: [{}] };");
  globalThis.HTMLElement = window.HTMLElement;
  const names = [...imports.matchAll(/from "(.+)"/g)].map(([, name]) => name);
  const modules = Object.fromEntries(names.map((name) => [name, require(name)]));
  const { lines } = await render(source, { modules });
  expect(lines.join("\n")).toContain(shows);
  expect(lines.join("\n")).not.toContain("threw");
  expect(await compare(source, { modules })).toBeNull();
}

describe("react-hook-form", () => {
  const imports = `import { FormProvider, useController, useForm, useFormContext, useFormState } from "react-hook-form";`;
  const app = (child) => `function App() {
    const form = useForm({ defaultValues: { name: "a" } });
    const type = () => form.setValue("name", form.getValues("name") + "b", { shouldDirty: true });
    const fail = () => form.setError("e" + form.getValues("name"), { message: "bad" });
    return <FormProvider {...form}>
      <button onClick={type} /><button onClick={fail} />${child}
    </FormProvider>;
  }`;
  test("a form that another function made, spread into its provider", () =>
    checkProgram(
      imports,
      `function useOwnForm() { "use no memo"; return { form: useForm() }; }
      function Child() { const { formState, setError } = useFormContext();
        return <button onClick={() => setError("name", {})}>{Object.keys(formState.errors).join()}</button>; }
      function App() { const { form } = useOwnForm(); return <FormProvider {...form}><Child /></FormProvider>; }`,
      ">name<",
    ));

  test.each([
    ["watch", `<p>{form.watch("name")}</p>`, "", "<p>abbb"],
    ["watch, for all fields", `<p>{JSON.stringify(form.watch())}</p>`, "", "abbb"],
    ["formState", `<p>{Object.keys(form.formState.errors).join()}</p>`, "", "eab,eabb"],
    [
      "watch from context",
      "<Child />",
      `function Child() { const { watch } = useFormContext(); return <p>{watch("name")}</p>; }`,
      "<p>abbb",
    ],
    [
      "getValues from context",
      "<Child />",
      `function Child() { const { getValues, formState: { errors } } = useFormContext(); return <p title={Object.keys(errors).join()}>{getValues("name")}</p>; }`,
      ">abbb",
    ],
    [
      "useFormState",
      "<Child />",
      `function Child() { const { errors } = useFormState(); return <p>{Object.keys(errors).join()}</p>; }`,
      "eab,eabb",
    ],
    [
      "useController",
      "<Child />",
      `function Child() { const { field, fieldState } = useController({ name: "name" }); return <p title={String(fieldState.invalid)}>{field.value}</p>; }`,
      ">abbb",
    ],
    [
      "the form as a prop",
      "<Child form={form} />",
      `function Child({ form }) { return <p>{form.watch("name")}</p>; }`,
      "<p>abbb",
    ],
    [
      "formState of a prop",
      "<Child form={form} />",
      `function Child(props) { return <p>{Object.keys(props.form.formState.errors).join()}</p>; }`,
      "eab,eabb",
    ],
    [
      "watch as a prop",
      "<Child watch={form.watch} />",
      `function Child({ watch }) { return <p>{watch("name")}</p>; }`,
      "<p>abbb",
    ],
    [
      "an annotated prop",
      "<Child form={form} />",
      `const read = (form) => form.watch("name"); function Child({ form }: { form: UseFormReturn<Fields> }) { return <p>{read(form)}</p>; }`,
      "<p>abbb",
    ],
    [
      "a custom hook's result",
      "<Child />",
      `function useFields() { return useFormContext(); } function Child() { const fields = useFields(); return <p>{fields.watch("name")}</p>; }`,
      "<p>abbb",
    ],
  ])("%s", (_name, child, rest, shows) => checkProgram(imports, `${rest}\n${app(child)}`, shows));

  test("register after a reset", () =>
    checkProgram(
      imports,
      `function App() {
        const { register, reset } = useForm({ defaultValues: { name: "a" } });
        const show = (event) => console.log(event.target.parentNode.firstChild.value);
        return <p><input {...register("name")} /><button onClick={() => reset({ name: "fresh" })} /><button onClick={show} /></p>;
      }`,
      "fresh",
    ));
});

describe("TanStack Table", () => {
  const imports = `import { flexRender, getCoreRowModel, getSortedRowModel, useReactTable } from "@tanstack/react-table";`;
  const app = (child) => `const data = [{ n: 2 }, { n: 1 }, { n: 3 }];
    const columns = [{ accessorKey: "n", cell: ({ row }) => <i>{row.getIsSelected() ? "on" : "off"}</i> }];
    function App() {
      const table = useReactTable({ data, columns, autoResetAll: false, getCoreRowModel: getCoreRowModel(), getSortedRowModel: getSortedRowModel() });
      return <div>
        <button onClick={() => table.getColumn("n").toggleSorting()} />
        <button onClick={() => table.getRow("0").toggleSelected()} />${child}
      </div>;
    }`;
  const ids = "<p>{table.getRowModel().rows.map((row) => row.id)}</p>";
  test.each([
    ["in its own component", ids, "", "<p>201"],
    [
      "the table as a prop",
      "<Child table={table} />",
      `function Child({ table }) { return ${ids}; }`,
      "<p>201",
    ],
    [
      "a row as a prop",
      "{table.getRowModel().rows.map((row) => <Child key={row.id} row={row} />)}",
      `function Child({ row }) { return row.getVisibleCells().map((cell) => <b key={cell.id}>{flexRender(cell.column.columnDef.cell, cell.getContext())}</b>); }`,
      "<i>on",
    ],
    [
      "a column as a prop",
      `<Child column={table.getColumn("n")} />`,
      `function Child({ column }) { return <p>{column.getIsSorted()}</p>; }`,
      "<p>asc",
    ],
    [
      "an annotated prop",
      "<Child table={table} />",
      `interface Props { table: Table<Item> } function Child({ table }: Props) { return <p>{JSON.stringify(table.getState().sorting)}</p>; }`,
      `"desc":false`,
    ],
    [
      "through a component that only passes it on",
      "<Between table={table} />",
      `function Between({ table }: { table: Table<Item> }) { return <Child table={table} />; } function Child({ table }) { return ${ids}; }`,
      "<p>201",
    ],
  ])("%s", (_name, child, rest, shows) => checkProgram(imports, `${rest}\n${app(child)}`, shows));
});

describe("TanStack Virtual", () => {
  const imports = `import { useVirtualizer } from "@tanstack/react-virtual";`;
  const items = "<p>{list.getVirtualItems().map((item) => item.index)}:{list.getTotalSize()}</p>";
  const app = (child) => `function App() {
    const [count, setCount] = useState(1);
    const list = useVirtualizer({ count, getScrollElement: () => null, estimateSize: () => 10, initialRect: { width: 99, height: 99 } });
    return <div><button onClick={() => setCount(count + 1)} />${child}</div>;
  }`;
  test.each([
    ["in its own component", items, ""],
    ["as a prop", "<Child list={list} />", `function Child({ list }) { return ${items}; }`],
  ])("%s", (_name, child, rest) => checkProgram(imports, `${rest}\n${app(child)}`, "0123:40"));
});

describe("MobX", () => {
  const imports = `import { observable, runInAction } from "mobx";
    import { Observer, observer, useLocalObservable } from "mobx-react-lite";`;
  const list = `<button onClick={() => add(store)}>{store.list.map((item) => <b key={item}>{item}</b>)}</button>`;
  const app = `function App() { const [store] = useState(() => observable({ list: [] })); return <List store={store} />; }`;
  test.each([
    [
      "a wrapped function",
      `const List = observer(function List({ store }) { return ${list}; }); ${app}`,
    ],
    [
      "a component wrapped later",
      `function Plain({ store }) { return ${list}; } const List = observer(Plain); ${app}`,
    ],
    [
      "<Observer>",
      `function List({ store }) { return <Observer>{() => ${list}}</Observer>; } ${app}`,
    ],
    [
      "a local observable",
      `function App() { const store = useLocalObservable(() => ({ list: [] })); return <Observer>{() => ${list}}</Observer>; }`,
    ],
  ])("%s", (_name, program) =>
    checkProgram(
      imports,
      `const add = (store) => runInAction(() => store.list.push(store.list.length)); ${program}`,
      "<b>2</b>",
    ),
  );
});

describe("findings", () => {
  checkBodies(
    [
      [
        "watch, once",
        `const { watch } = useForm(); return [watch("a"), watch("b")];`,
        `incompatible-library: watch("a")`,
      ],
      [
        "a table",
        "return useReactTable(props.a).getRowModel();",
        "incompatible-library: useReactTable(props.a)",
      ],
      [
        "watch, handed over",
        "const { watch } = useForm(); return <A watch={watch} />;",
        "library-object-handed-over: watch",
      ],
      [
        "an ordinary form",
        `const form = useForm(); return <FormProvider {...form}><A {...form.register("a")} control={form.control} onBlur={() => form.getValues()} /></FormProvider>;`,
      ],
      [
        "a shared value in a handler",
        "const a = useSharedValue(0); return <A a={a} onPress={useCallback(() => { a.value = 1; a.set(2); }, [])} />;",
      ],
    ],
    {},
    `import { FormProvider, useForm } from "react-hook-form";
    import { useReactTable } from "@tanstack/react-table";
    import { useSharedValue } from "react-native-reanimated";`,
  );
});
