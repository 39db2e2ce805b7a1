import { describe } from "vitest";
import { app, holding, staysCached } from "./claims.js";

describe("class names", () => {
  const program = (imports: string, call: string, given = "{ on: true }"): string =>
    `${imports} const given = ${given}; ${app("", `<p className={${call}} />`)}`;
  staysCached("clsx", program(`import clsx from "clsx";`, `clsx("a", same)`));
  staysCached("classnames", program(`import join from "classnames";`, `join("a", same)`));
  staysCached(
    "twMerge",
    program(`import { twMerge } from "tailwind-merge";`, `twMerge("p-1", same)`, `["p-2"]`),
  );
  staysCached(
    "the function that cva gives",
    program(
      `import { cva } from "class-variance-authority";
      const variants = cva("a", { variants: { on: { true: "b" } } });`,
      "variants(same)",
    ),
  );
  staysCached(
    "Emotion's css",
    program(`import { css } from "@emotion/css";`, "css(same)", `{ color: "red" }`),
  );
});

describe.each([
  ["Emotion", `import styled from "@emotion/styled"; import { css } from "@emotion/react";`],
  ["styled-components", `import { css, styled } from "styled-components";`],
  ["MUI", `import { css, styled } from "@mui/material/styles";`],
])("%s", (_name, imports) => {
  staysCached(
    "a styled element",
    `${imports} const Box = styled(({ children }) => children)({ margin: 0 });
    ${app("", `<Box>${holding("typeof css({ margin: 1 })")}</Box>`)}`,
  );
});

describe("MUI's theme", () => {
  staysCached(
    "its functions",
    `import { alpha, useTheme } from "@mui/material/styles"; const given = { duration: 1 };
    ${app(
      "const theme = useTheme();",
      `<p style={{ transition: theme.transitions.create("top", same), color: alpha("#000", 0.5) }} />
      ${holding(`theme.spacing(1), theme.breakpoints.up("sm")`)}`,
    )}`,
  );
});
