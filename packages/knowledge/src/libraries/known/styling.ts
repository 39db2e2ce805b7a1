import type { Description } from "../format.js";
import {
  alias,
  callable,
  computes,
  derives,
  hook,
  members,
  named,
  object,
  PRIMITIVE,
  type Library,
} from "./build.js";

/** `styled.div`, `styled(Link).attrs(…)` and the components that they give. */
const STYLED = named("Fluent");

/** For `import join from`, `import { join } from` and `const join = require(…)`. */
function joinsClasses(names: string): Description {
  return computes({ properties: members({ [names]: computes() }) });
}

function muiStyles(): Description {
  const colors = computes({ cheap: true });
  const theme = object({
    spacing: computes(),
    breakpoints: object({ "up down between only not": computes() }),
    transitions: object({ "create getAutoHeightDuration": computes() }),
    typography: object({ pxToRem: computes({ cheap: true }) }),
    palette: object({ getContrastText: computes(), augmentColor: derives(), mode: PRIMITIVE }),
    applyStyles: derives(),
  });
  return object(
    {
      useTheme: hook(named("Theme")),
      createTheme: callable(named("Theme")),
      "alpha darken lighten emphasize getContrastRatio getLuminance": colors,
      "css keyframes": derives(),
      styled: STYLED,
    },
    { definitions: { Theme: theme } },
  );
}

export const STYLING: Library = {
  clsx: () => joinsClasses("default clsx"),
  "clsx/lite": () => alias("clsx"),
  classnames: () => joinsClasses("default"),
  "tailwind-merge": () =>
    object({
      "twMerge twJoin": computes(),
      "extendTailwindMerge createTailwindMerge": callable(computes()),
    }),
  "class-variance-authority": () => object({ cva: derives(computes()), cx: computes() }),
  "@emotion/react": () => object({ "css keyframes": derives() }),
  "@emotion/css": () => object({ "css cx keyframes": computes() }),
  "@emotion/styled": () => object({ default: STYLED }),
  "styled-components": () => object({ "default styled": STYLED, "css keyframes": derives() }),
  "@mui/material/styles": muiStyles,
  "@mui/material": () =>
    object({ useMediaQuery: hook(PRIMITIVE) }, { extends: alias("@mui/material/styles") }),
  "@mui/material/useMediaQuery": () => object({ default: hook(PRIMITIVE) }),
};
