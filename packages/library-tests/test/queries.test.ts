import { describe } from "vitest";
import { app, appWithin, holding, staysCached, staysFresh } from "./claims.js";

describe("TanStack Query", () => {
  const client = `import { QueryClient, QueryClientProvider, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
    const client = new QueryClient({ defaultOptions: { queries: { gcTime: Infinity } } });`;
  const provider = "QueryClientProvider client={client}";
  staysCached(
    "a handler that mutates, refetches and invalidates",
    client +
      appWithin(
        provider,
        `const save = useMutation({ mutationFn: async () => 1 }); const cache = useQueryClient();
        const query = useQuery({ queryKey: [], queryFn: () => 1, enabled: false });`,
        holding("() => { save.mutate(1); query.refetch(); cache.invalidateQueries(); }"),
      ),
  );
  staysFresh(
    "a child that reads the cache",
    `${client} function Count() { return <b>{useQueryClient().getQueryData(["n"])}</b>; }
    ${appWithin(provider, "", `<button onClick={() => client.setQueryData(["n"], (n = 0) => n + 7)} /><Count />`)}`,
    "<b>14",
  );
});

describe("SWR", () => {
  staysCached(
    "a handler that mutates and triggers",
    `import useSWR from "swr"; import useSWRMutation from "swr/mutation";
    ${app(`const user = useSWR(null); const save = useSWRMutation("a", () => 1);`, holding("() => { user.mutate(); save.trigger(); }"))}`,
  );
  staysFresh(
    "refreshInterval, which is asked again in each render,",
    `import useSWR from "swr";
    function App({ tick }) {
      useSWR(null, () => 1, { refreshInterval: () => (console.log("asked"), 0) });
      return <b>{tick}</b>;
    }`,
    "<b>2",
  );
});

describe.each([
  [
    "3",
    `from "@apollo/client" /* as apollo-client-3 */`,
    `from "@apollo/client" /* as apollo-client-3 */`,
  ],
  ["4", `from "@apollo/client"`, `from "@apollo/client/react"`],
])("Apollo %s", (_major, core, hooks) => {
  const client = `import { ApolloClient, ApolloLink, gql, InMemoryCache, makeVar } ${core};
    import { ApolloProvider, useApolloClient, useQuery } ${hooks};
    const client = new ApolloClient({ cache: new InMemoryCache(), link: ApolloLink.empty(), devtools: { enabled: false } });
    const query = gql("{ n }"), count = makeVar(0);`;
  const provider = "ApolloProvider client={client}";
  staysFresh(
    "readQuery",
    client +
      appWithin(
        provider,
        "const own = useApolloClient();",
        "<button onClick={() => own.writeQuery({ query, data: { n: tick + 13 } })} /><b>{own.readQuery({ query })?.n}</b>",
      ),
    "<b>14",
  );
  staysFresh(
    "a reactive variable",
    client + app("", "<button onClick={() => count(count() + 7)} /><b>{count()}</b>"),
    "<b>14",
  );
  staysCached(
    "a handler that refetches",
    client +
      appWithin(
        provider,
        "const result = useQuery(query, { skip: true });",
        holding("() => result.refetch()"),
      ),
  );
});
