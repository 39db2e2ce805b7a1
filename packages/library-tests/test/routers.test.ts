import { describe } from "vitest";
import { app, appWithin, holding, staysCached, staysFresh } from "./claims.js";

describe.each(["react-router", "react-router-dom"])("%s", (source) => {
  const imports = `import { generatePath, MemoryRouter, useNavigate, useSearchParams } from "${source}";`;
  staysFresh(
    "search parameters that are changed in place",
    `${imports} const turn = (params) => params.append("p", "x");
    ${appWithin("MemoryRouter", "const [params] = useSearchParams();", "<button onClick={() => turn(params)} /><b>{params.toString()}</b>")}`,
    "p=x&amp;p=x",
  );
  staysCached(
    "a path, and a handler that navigates",
    `${imports} const given = { id: "1" };
    ${appWithin(
      "MemoryRouter",
      `const navigate = useNavigate(); const [params] = useSearchParams(); const page = params.get("p");`,
      `<a href={generatePath("/:id", same)} />${holding("() => navigate(page)")}`,
    )}`,
  );
});

describe("TanStack Router", () => {
  const router = `import { createMemoryHistory, createRootRoute, createRouter, RouterContextProvider, useRouter } from "@tanstack/react-router";
    const routeTree = createRootRoute();
    const router = createRouter({ routeTree, history: createMemoryHistory(), isServer: false });`;
  const provider = "RouterContextProvider router={router}";
  staysFresh(
    "the router's history",
    `${router} const place = (router) => [router.history.location.pathname];
    ${appWithin(provider, "const own = useRouter();", "<button onClick={() => router.history.push(`/p${tick}`)} /><b>{place(own)}</b>")}`,
    "<b>/p1",
  );
  staysCached(
    "a handler that navigates",
    router +
      appWithin(
        provider,
        "const navigate = routeTree.useNavigate();",
        holding(`() => navigate({ to: "/" })`),
      ),
  );
});

describe("Next.js", () => {
  const shared = "next/dist/shared/lib";
  staysCached(
    "a handler that calls the App Router",
    `import { useRouter } from "next/navigation";
    import { AppRouterContext } from "${shared}/app-router-context.shared-runtime";
    const router = { push() {} };
    ${appWithin("AppRouterContext value={router}", "const own = useRouter();", holding(`() => own.push("/")`))}`,
  );
  staysCached(
    "a handler that calls the Pages Router",
    `import { useRouter } from "next/router";
    import { RouterContext } from "${shared}/router-context.shared-runtime";
    const router = { push() {} };
    ${appWithin("RouterContext value={router}", "const own = useRouter();", holding(`() => own.push("/")`))}`,
  );
  staysFresh(
    "useSearchParams",
    `import { useSearchParams } from "next/navigation";
    import { SearchParamsContext } from "${shared}/hooks-client-context.shared-runtime";
    ${app("", `<b>{useSearchParams().get("p")}</b>`, "Inner")}
    function App({ tick }) {
      return <SearchParamsContext value={new URLSearchParams({ p: tick * 7 })}><Inner /></SearchParamsContext>;
    }`,
    "<b>14",
  );
});
