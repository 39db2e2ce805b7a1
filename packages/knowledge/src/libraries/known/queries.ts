import type { Description, Descriptions } from "../format.js";
import {
  action,
  alias,
  ANY,
  callable,
  derives,
  hook,
  object,
  OUTSIDE,
  peeks,
  PRIMITIVE,
  record,
  tuple,
  type Details,
  type Library,
} from "./build.js";

/** These decide what is fetched, as the list of an effect would. */
const REQUESTS: Details = { unshown: ["arg0.queryKey", "arg0.queryFn", "arg0.enabled"] };

function reactQuery(): Description {
  const query = {
    refetch: action(),
    "status fetchStatus isError isFetched isFetching isLoading isPending isRefetching isSuccess":
      PRIMITIVE,
  };
  const pages = {
    ...query,
    "fetchNextPage fetchPreviousPage": action(),
    "hasNextPage hasPreviousPage isFetchingNextPage isFetchingPreviousPage": PRIMITIVE,
  };
  const mutation = record({
    "mutate mutateAsync reset": action(),
    "status isError isIdle isPending isSuccess": PRIMITIVE,
  });
  const client = object({
    "getQueryData getQueriesData getQueryState isFetching isMutating": peeks(
      "a query client gives the latest state of its cache",
    ),
    [`cancelQueries clear ensureQueryData fetchQuery invalidateQueries prefetchInfiniteQuery
      prefetchQuery refetchQueries removeQueries resetQueries setQueriesData setQueryData`]:
      action(),
  });
  return object({
    "useQuery useSuspenseQuery": hook(record(query), REQUESTS),
    "useInfiniteQuery useSuspenseInfiniteQuery": hook(record(pages), REQUESTS),
    useMutation: hook(mutation),
    "useIsFetching useIsMutating": hook(PRIMITIVE),
    useQueryClient: hook(client, { shared: ["result"] }),
    QueryClient: callable(client),
    "queryOptions infiniteQueryOptions": derives(ANY, { cheap: true }),
  });
}

function useSwr(others?: Descriptions): Description {
  return hook(record({ mutate: action(), "isLoading isValidating": PRIMITIVE, ...others }), {
    // Polling that a function has stopped starts again only when the function is a new one. The
    // options follow the fetcher, or take its place.
    lists: ["arg1.refreshInterval", "arg2.refreshInterval"],
  });
}

function swr(): Description {
  return object({
    default: useSwr(),
    "mutate preload": action(),
    useSWRConfig: hook(record({ mutate: action() }), { shared: ["result.cache"] }),
  });
}

function apolloClient(): Description {
  return object({
    "readQuery readFragment": peeks("an Apollo client gives the latest state of its cache"),
    "query mutate refetchQueries resetStore clearStore writeQuery writeFragment": action(),
  });
}

function apolloHooks(): Description {
  const fetches = { "refetch fetchMore subscribeToMore": action() };
  const query = record({
    ...fetches,
    "startPolling stopPolling updateQuery": action(),
    "loading networkStatus": PRIMITIVE,
  });
  const mutation = record({ reset: action(), "called loading": PRIMITIVE });
  return object({
    useQuery: hook(query, { shared: ["result.client", "result.observable"] }),
    useLazyQuery: hook(tuple(action(), query), {
      shared: ["result.1.client", "result.1.observable"],
    }),
    useSuspenseQuery: hook(record(fetches), { shared: ["result.client"] }),
    useMutation: hook(tuple(action(), mutation), { shared: ["result.1.client"] }),
    useApolloClient: hook(apolloClient(), { shared: ["result"] }),
  });
}

function apollo(): Description {
  const variable = action({
    overloads: [
      {
        when: "noArgument",
        shows: "a reactive variable gives its latest value",
        returnType: OUTSIDE,
        returnValueKind: "frozen",
      },
    ],
  });
  return object(
    { ApolloClient: callable(apolloClient()), makeVar: callable(variable) },
    // Version 3 exports the hooks here too.
    { extends: alias("@apollo/client/react") },
  );
}

export const QUERIES: Library = {
  "@tanstack/react-query": reactQuery,
  swr,
  "swr/immutable": () => object({ default: useSwr() }),
  "swr/infinite": () => object({ default: useSwr({ setSize: action(), size: PRIMITIVE }) }),
  "swr/mutation": () =>
    object({ default: hook(record({ "trigger reset": action(), isMutating: PRIMITIVE })) }),
  "@apollo/client": apollo,
  "@apollo/client/react": apolloHooks,
};
