// What hooks and factories return has the members that are described.
import type { Type } from "@rote/hir";
import { describeModule } from "@rote/knowledge";
import { loadDom } from "@rote/testkit";
import { createElement, type ReactNode } from "react";
import { expect, test } from "vitest";
import { missingMembers } from "./missing.js";
import { isInstalled, load } from "./packages.js";

type Exports = ReturnType<typeof load>;
type Wrap = (exports: Exports, child: ReactNode) => ReactNode;

/** By module: for each path into it, the real values that it leads to, made within a render. */
const SAMPLES: Record<string, (exports: Exports) => Record<string, unknown[]>> = {
  zustand: (m) => ({
    "create()": [m.create(() => ({}))],
    "createStore()": [m.createStore(() => ({}))],
  }),
  jotai: (m) => ({ "useStore()": [m.useStore()], "useAtom()": [m.useAtom(m.atom(0))] }),
  "react-redux": (m) => ({ "useStore()": [m.useStore()] }),
  "@preact/signals-react": (m) => ({ "signal()": [m.signal(0)], "useSignal()": [m.useSignal(0)] }),
  "react-hook-form": (m) => {
    const form = m.useForm();
    const field = { control: form.control, name: "a" };
    return {
      "useForm()": [form],
      "useController()": [m.useController(field)],
      "useFieldArray()": [m.useFieldArray(field)],
    };
  },
  formik: (m) => ({
    "useFormikContext()": [m.useFormikContext()],
    "useField()": [m.useField("a")],
  }),
  "rc-field-form": (m) => ({ "useForm()": [m.useForm()] }),
  "@rc-component/form": (m) => ({ "useForm()": [m.useForm()] }),
  antd: (m) => ({
    "Form.useForm()": [m.Form.useForm()],
    "App.useApp()": [m.App.useApp()],
    "Modal.useModal()": [m.Modal.useModal()],
    "message.useMessage()": [m.message.useMessage()],
    "notification.useNotification()": [m.notification.useNotification()],
  }),
  "@tanstack/react-table": (m) => ({ "createColumnHelper()": [m.createColumnHelper()] }),
  "@tanstack/react-query": (m) => {
    const client = new m.QueryClient();
    const options = { queryKey: [], queryFn: () => 1, getNextPageParam: () => 1 };
    return {
      "QueryClient()": [client],
      "useQuery()": [m.useQuery(options, client)],
      "useInfiniteQuery()": [m.useInfiniteQuery(options, client)],
      "useMutation()": [m.useMutation({}, client)],
    };
  },
  swr: (m) => ({ "default()": [m.default(null)], "useSWRConfig()": [m.useSWRConfig()] }),
  "swr/infinite": (m) => ({ "default()": [m.default(() => null)] }),
  "swr/mutation": (m) => ({ "default()": [m.default("a", () => 1)] }),
  "@apollo/client/react": (m) => {
    const { gql } = load("@apollo/client");
    const query = gql("{ a }");
    return {
      "useApolloClient()": [m.useApolloClient()],
      "useQuery()": [m.useQuery(query, { skip: true })],
      "useLazyQuery()": [m.useLazyQuery(query)],
      "useSuspenseQuery()": [m.useSuspenseQuery(query, m.skipToken)],
      "useMutation()": [m.useMutation(gql("mutation { a }"))],
    };
  },
  "react-router": (m) => ({
    "useLocation()": [m.useLocation()],
    "useSearchParams()": [m.useSearchParams()],
    "useFetcher()": [m.useFetcher()],
    "useRevalidator()": [m.useRevalidator()],
  }),
  "@tanstack/react-router": (m) => ({
    "createFileRoute()()": [m.createFileRoute("/")({})],
    "createLazyFileRoute()()": [m.createLazyFileRoute("/")({})],
    "getRouteApi()": [m.getRouteApi("/")],
    "useRouter()": [m.createRouter({ history: m.createMemoryHistory() })],
  }),
  "next/navigation": (m) => ({ "useSearchParams()": [new m.ReadonlyURLSearchParams()] }),
  "react-i18next": (m) => {
    const i18n = load("i18next").createInstance();
    i18n.init({ lng: "en", resources: {} });
    return { "useTranslation()": [m.useTranslation(undefined, { i18n })] };
  },
  "react-intl": (m) => ({ "createIntl()": [m.createIntl({ locale: "en" })] }),
  "use-intl": (m) => ({
    "createTranslator()": [m.createTranslator({ locale: "en", messages: {} })],
    "createFormatter()": [m.createFormatter({ locale: "en" })],
  }),
  "@lingui/react": (m) => ({ "useLingui()": [m.useLingui()] }),
  dayjs: (dayjs) => ({ "default()": [dayjs(0)] }),
  moment: (moment) => ({ "default()": [moment(0)] }),
  luxon: (m) => ({ "DateTime.now()": [m.DateTime.now()] }),
  "@mui/material/styles": (m) => ({ "useTheme()": [m.useTheme()] }),
  lodash: (m) => ({ "debounce()": [m.debounce(() => {})] }),
  zod: (z) => ({ "string()": [z.string(), z.number(), z.object({})] }),
  "zod/v3": (z) => ({ "string()": [z.string(), z.number(), z.object({})] }),
  "framer-motion": (m) => ({
    "useMotionValue()": [m.useMotionValue(0)],
    "useScroll()": [m.useScroll()],
    "useAnimation()": [m.useAnimation()],
  }),
};

const PROVIDERS: Record<string, Wrap> = {
  "react-redux": (m, child) => {
    const store = load("@reduxjs/toolkit").configureStore({ reducer: () => 0 });
    return createElement(m.Provider, { store }, child);
  },
  formik: (m, child) => createElement(m.Formik, { initialValues: {} }, child),
  antd: (m, child) => createElement(m.App, null, child),
  "@apollo/client/react": (m, child) => {
    const { ApolloClient, ApolloLink, InMemoryCache } = load("@apollo/client");
    const client = new ApolloClient({ cache: new InMemoryCache(), link: ApolloLink.empty() });
    return createElement(m.ApolloProvider, { client }, child);
  },
  "react-router": (m, element) => {
    const router = m.createMemoryRouter([{ path: "/", element }]);
    return createElement(m.RouterProvider, { router });
  },
  "@lingui/react": (m, child) => {
    const i18n = load("@lingui/core").setupI18n({ locale: "en", messages: { en: {} } });
    return createElement(m.I18nProvider, { i18n }, child);
  },
};

function typeAt(source: string, path: string): Type {
  const step = (type: Type, name: string): Type =>
    name === "()" ? type.signature.returns : type.properties.get(name);
  return path.match(/\w+|\(\)/g).reduce(step, describeModule(source, null));
}

test.for(Object.keys(SAMPLES))("%s", (source, { skip }) => {
  skip(!isInstalled(source), "it is a large package");
  const exports = load(source);
  let samples: Record<string, unknown[]> = {};
  function Sampler(): null {
    samples = SAMPLES[source](exports);
    return null;
  }
  const child = createElement(Sampler);
  loadDom().server.renderToString(PROVIDERS[source]?.(exports, child) ?? child);
  expect(samples).not.toEqual({});
  const missing = Object.entries(samples).flatMap(([path, values]) =>
    missingMembers(typeAt(source, path), values, path),
  );
  expect(missing).toEqual([]);
});
