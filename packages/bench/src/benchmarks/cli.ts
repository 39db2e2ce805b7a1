import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { loadCorpus, sampleProject, type SourceFile } from "../inputs/corpus.js";
import { cache, repository } from "../places.js";
import { figure, ratio, table, type Report } from "../report.js";
import { interleave, median } from "../sampling.js";
import { project } from "../setup.js";

const ROTE = join(repository, "packages/cli/dist/rote.cjs");
const HEALTHCHECK = join(cache, "node_modules/react-compiler-healthcheck/dist/index.js");
const PATIENCE_SECONDS = Number(process.env.PATIENCE ?? 40);

/** The peers have no command, so each gets the least script that does the job. */
const OXC = `const file = process.argv[1];
  process.stdout.write(require("oxc-transform-react").transformSync(
    file, fs.readFileSync(file, "utf8"), { jsx: "preserve", reactCompiler: {} }).code)`;
const BABEL = `process.stdout.write(require("@babel/core").transformFileSync(process.argv[1], {
    plugins: ["babel-plugin-react-compiler"], parserOpts: { plugins: ["jsx", "typescript"] } }).code)`;

/** Wall time, or Infinity if the command was stopped. */
function seconds(args: readonly string[], cwd: string, goodStatuses = [0]): number {
  const start = performance.now();
  const { status, signal, stderr } = spawnSync(process.execPath, args, {
    cwd,
    // Reading extra certificates slows every start alike, which would flatter the ratios.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ["ignore", "ignore", "pipe"],
    timeout: PATIENCE_SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  const elapsed = (performance.now() - start) / 1000;
  if (signal !== null && elapsed >= PATIENCE_SECONDS) return Infinity;
  if (!goodStatuses.includes(status!)) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return elapsed;
}

async function compileOne({ source }: SourceFile): Promise<string[]> {
  const cwd = project("one-file", [["App.tsx", source]]);
  const commands = [
    ["-e", "0"],
    [ROTE, "compile"],
    ["-e", OXC],
    ["-e", BABEL],
  ];
  const samples = await interleave(
    commands,
    5,
    (args) => 1000 * seconds([...args, "App.tsx"], cwd),
  );
  const times = samples.map(median);
  return [
    `${figure(source.split("\n").length)} lines`,
    ...times.map(figure),
    ratio(times[1]!, times[0]!),
  ];
}

function check(count: number): string[] {
  const cwd = project("check", sampleProject(count));
  const rote = [ROTE, "check", "--summary", "--no-gitignore"];
  const ours = seconds(rote, cwd, [0, 1]);
  const times = [ours, seconds([...rote, "--jobs", "1"], cwd, [0, 1]), seconds([HEALTHCHECK], cwd)];
  const peer = times[2]!;
  return [
    `${figure(count)} files`,
    ...times.map((time) => (time === Infinity ? `over ${PATIENCE_SECONDS}` : figure(time))),
    ours === Infinity
      ? ""
      : (peer === Infinity ? "over " : "") + ratio(Math.min(peer, PATIENCE_SECONDS), ours),
  ];
}

export async function run(): Promise<Report> {
  const files = loadCorpus("second")
    .filter(({ filename }) => filename.endsWith(".tsx"))
    .sort((a, b) => a.source.length - b.source.length);
  const compiles = [await compileOne(files[files.length >> 1]!), await compileOne(files.at(-1)!)];
  return {
    sections: {
      compile: table(
        ["One file, ms", "`node -e 0`", "`rote compile`", "oxc", "Babel peer", "Rote / bare Node"],
        compiles,
      ),
      check: table(
        ["Seconds", "`rote check`", "With `--jobs 1`", "Health check", "Peer / Rote"],
        [100, 10_000].map(check),
      ),
    },
  };
}
