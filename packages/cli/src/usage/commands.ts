/** An option as `util.parseArgs` takes it, with its help. */
export interface Flag {
  readonly type: "boolean" | "string";
  readonly short?: string;
  readonly multiple?: boolean;
  /** What the help calls the value. */
  readonly value?: string;
  readonly help: string;
}

export interface Command {
  readonly operands: string;
  readonly summary: string;
  readonly description: string;
  readonly flags: Readonly<Record<string, Flag>>;
  readonly examples: readonly string[];
  readonly exitCodes: string;
}

const CONFIG_FLAGS = {
  config: {
    type: "string",
    short: "c",
    value: "FILE",
    help: "Take options from FILE, not the nearest rote.config.*",
  },
} as const;

const SEARCH_FLAGS = {
  exclude: {
    type: "string",
    multiple: true,
    value: "GLOB",
    help: "Leave out matching files and folders; may be repeated",
  },
  "no-gitignore": { type: "boolean", help: "Also take the files that .gitignore lists" },
} as const;

const STDIN_FLAGS = {
  filename: {
    type: "string",
    value: "NAME",
    help: "Name standard input; the extension picks the syntax",
  },
} as const;

export const COMMANDS = {
  check: {
    operands: "[paths]",
    summary: "Report what compiles, what does not, and why",
    description: `Compiles each source file in memory, then reports every problem and counts the
components and hooks that are compiled, skipped or opted out.
Paths are files, folders or globs. The default is the current folder.`,
    flags: {
      summary: { type: "boolean", short: "s", help: "Print the totals without each problem" },
      only: {
        type: "string",
        multiple: true,
        value: "CODE",
        help: "Report only problems with this code; may be repeated",
      },
      ignore: {
        type: "string",
        multiple: true,
        value: "CODE",
        help: "Leave out problems with this code; may be repeated",
      },
      "max-warnings": {
        type: "string",
        value: "N",
        help: "Pass with up to N warnings (default: 0)",
      },
      format: { type: "string", value: "NAME", help: "text (default), json or github" },
      json: { type: "boolean", help: "The same as --format json" },
      baseline: {
        type: "string",
        value: "FILE",
        help: "Fail only on what FILE lacks (default: rote-baseline.json)",
      },
      "no-baseline": { type: "boolean", help: "Report the problems that the baseline accepts too" },
      "update-baseline": {
        type: "boolean",
        help: "Accept today's problems by writing the baseline",
      },
      "track-caching": {
        type: "boolean",
        help: "In the baseline, also record what each function caches",
      },
      trusted: {
        type: "boolean",
        help: "List the packages' functions that Rote takes on trust, and no problems",
      },
      jobs: {
        type: "string",
        short: "j",
        value: "N",
        help: "Use N threads (default: as many as pay)",
      },
      ...SEARCH_FLAGS,
      ...CONFIG_FLAGS,
    },
    examples: [
      "rote check",
      'rote check src --exclude "*.test.tsx" --summary',
      "rote check --update-baseline --track-caching",
      "rote check --format github",
      "rote check --trusted",
    ],
    exitCodes: "0 clean, 1 findings, 2 wrong usage",
  },
  explain: {
    operands: "PATHS",
    summary: "Show what is cached in a file, and what recomputes it",
    description: `Prints each component and hook of the files. Every cached value is marked with what
recomputes it, and every other value with the reason that it is not cached.
Paths are files, folders or globs. With - as the path, reads standard input.`,
    flags: {
      function: {
        type: "string",
        short: "f",
        value: "NAME",
        help: "Show only this component or hook",
      },
      json: { type: "boolean", help: "Print JSON" },
      ...STDIN_FLAGS,
      ...SEARCH_FLAGS,
      ...CONFIG_FLAGS,
    },
    examples: [
      "rote explain src/Table.tsx",
      "rote explain src/Table.tsx --function useRows",
      "rote explain src --json",
    ],
    exitCodes: "0 explained, 1 a file cannot be read or parsed, 2 wrong usage",
  },
  compile: {
    operands: "[paths]",
    summary: "Compile files, to standard output or into a folder",
    description: `Memoizes components and hooks. JSX, types and comments stay as written.
One file is printed; folders, globs and several files need --out-dir.
With no path, or with -, reads standard input.`,
    flags: {
      "out-dir": {
        type: "string",
        short: "d",
        value: "DIR",
        help: "Write the files into DIR, in the same layout",
      },
      "source-maps": {
        type: "boolean",
        help: "Write a .map beside each file, or inline when printing",
      },
      force: { type: "boolean", help: "Also replace files in DIR that Rote did not write" },
      debug: { type: "boolean", help: "Print each function's IR after every pass" },
      quiet: { type: "boolean", short: "q", help: "Report only the files that fail" },
      ...STDIN_FLAGS,
      ...SEARCH_FLAGS,
      ...CONFIG_FLAGS,
    },
    examples: [
      "rote compile src/App.tsx",
      "rote compile src --out-dir build --source-maps",
      "rote compile --filename App.tsx < src/App.tsx",
    ],
    exitCodes: "0 compiled, 1 a file failed, 2 wrong usage",
  },
  doctor: {
    operands: "[folder]",
    summary: "Say what to add to a project, and what is wrong with its set-up",
    description: `Reads the project's package.json, its installed packages and its tools' config files.
It changes nothing, and runs no config but Rote's own. The default is the current folder.`,
    flags: CONFIG_FLAGS,
    examples: ["rote doctor", "rote doctor apps/web"],
    exitCodes: "0 all is set up, 1 something is wrong or missing, 2 wrong usage",
  },
  verify: {
    operands: "-- COMMAND",
    summary: "Run tests or an app, and report each cached value that is stale",
    description: `Runs COMMAND with ROTE_VERIFY=1, under which each cached value is computed again and
compared. Then prints the differences from all its processes by cause, and the config that mends them.`,
    flags: {},
    examples: ["rote verify -- npm test", "rote verify -- vitest run src/cart"],
    exitCodes:
      "0 no stale value, 1 some, or COMMAND failed, 2 wrong usage, or no compiled code ran",
  },
  bisect: {
    operands: "-- COMMAND",
    summary: "Find the functions whose compilation makes a command fail",
    description: `Runs COMMAND with fewer and fewer functions compiled, until none can be left out, and
prints what is cached in those. COMMAND must pass uncompiled and fail compiled. No file is edited.`,
    flags: {},
    examples: ["rote bisect -- npm test", "rote bisect -- jest src/Cart.test.jsx"],
    exitCodes: "0 found, 2 wrong usage, or compiling is not what makes COMMAND fail",
  },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export function isCommandName(name: string): name is CommandName {
  return Object.hasOwn(COMMANDS, name);
}
