import type { Description, Descriptions } from "../format.js";
import {
  action,
  alias,
  ARRAY,
  callable,
  computes,
  derives,
  hook,
  looksUp,
  object,
  OUTSIDE,
  PRIMITIVE,
  record,
  tuple,
  type Details,
  type Library,
} from "./build.js";

function searchParams(details?: Details): Descriptions {
  return {
    "get has toString": computes({ cheap: true, ...details }),
    getAll: callable(ARRAY, { restParam: "read", ...details }),
  };
}

function reactRouter(): Description {
  // `params.set("page", 2); setParams(params)` is common, so the object may have changed.
  const params = object(searchParams({ reads: "search parameters can be changed in place" }));
  return object({
    "useNavigate useSubmit": hook(action()),
    useLocation: hook(record({ "pathname search hash key": PRIMITIVE })),
    useSearchParams: hook(tuple(params, action())),
    useFetcher: hook(record({ "load submit": action(), state: PRIMITIVE })),
    useRevalidator: hook(record({ revalidate: action(), state: PRIMITIVE })),
    "useHref useNavigationType": hook(PRIMITIVE),
    "generatePath createPath isRouteErrorResponse": computes(),
    "matchPath parsePath resolvePath": derives(),
  });
}

function tanStackRouter(): Description {
  const useNavigate = hook(action());
  const route = object({ useNavigate });
  const router = object(
    { "navigate invalidate preloadRoute": action() },
    // `useRouter({ warn: false })` may find none.
    { nullable: true },
  );
  return object({
    useNavigate,
    useRouter: hook(router, {
      shared: ["result"],
      changing: ["result.state", "result.latestLocation", "result.history"],
    }),
    // Some releases give the same function whatever the location is.
    useMatchRoute: hook(looksUp(OUTSIDE, { reads: "it matches against the latest location" })),
    useCanGoBack: hook(PRIMITIVE),
    "createFileRoute createLazyFileRoute createRootRouteWithContext": callable(callable(route)),
    "createRoute createRootRoute getRouteApi": callable(route),
    linkOptions: derives(),
  });
}

function nextNavigation(): Description {
  return object({
    useRouter: hook(record({ "push replace refresh back forward prefetch": action() })),
    usePathname: hook(PRIMITIVE),
    // Its mutators throw. The Pages Router gives null until it is ready.
    useSearchParams: hook(object(searchParams(), { nullable: true })),
    "redirect permanentRedirect notFound": action(),
  });
}

function nextRouter(): Description {
  const router = object({
    "push replace reload back prefetch beforePopState": action(),
    events: object({ "on off emit": action() }),
    "pathname asPath route basePath isReady isFallback": PRIMITIVE,
  });
  return object({ useRouter: hook(router) });
}

export const ROUTERS: Library = {
  "react-router": reactRouter,
  "react-router-dom": () => alias("react-router"),
  "@tanstack/react-router": tanStackRouter,
  "next/navigation": nextNavigation,
  "next/router": nextRouter,
};
