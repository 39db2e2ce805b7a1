import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { inject, onTestFinished, vi } from "vitest";
import { CHECKOUT, run, userEnvironment } from "./run.js";

export const NEEDS_NEWER_NODE = parseInt(process.versions.node) < 22;

export const tarball = (name) => `file:${inject("tarballs")[name]}`;

/** These of Rote's packages, as dependencies. */
export const packed = (...names) => Object.fromEntries(names.map((name) => [name, tarball(name)]));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** One folder of e2e/apps on top of another, the shop by default, copied out of the checkout. */
export class App {
  constructor(name, base = "shop") {
    this.root = mkdtempSync(join(inject("folder"), `${name}-`));
    for (const part of [base, name]) {
      cpSync(join(CHECKOUT, "e2e/apps", part), this.root, { recursive: true });
    }
  }

  read(path) {
    return readFileSync(join(this.root, path), "utf8");
  }

  write(path, text) {
    writeFileSync(join(this.root, path), text);
  }

  edit(path, change) {
    this.write(path, change(this.read(path)));
  }

  /** Installs the app's dependencies and these. Rote's packages find each other as tarballs. */
  async install(
    dependencies,
    command = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"],
  ) {
    const manifest = JSON.parse(this.read("package.json"));
    const names = Object.keys(inject("tarballs")).filter((name) => name.startsWith("@rote/"));
    manifest.dependencies = { ...manifest.dependencies, ...dependencies };
    manifest.overrides = { ...manifest.overrides, ...packed(...names) };
    manifest.pnpm = { overrides: packed(...names) };
    this.write("package.json", JSON.stringify(manifest, null, 2));
    await run(this.root, command, userEnvironment());
    return this;
  }

  /** Runs `node`, or a command that the app has installed. */
  run(line, env = {}) {
    return run(this.root, this.commandOf(line), userEnvironment(env));
  }

  /** Starts a server until the test ends, and gives its address. */
  async serve(line, env = {}, onOutput = () => {}) {
    const port = await freePort();
    const [command, ...args] = this.commandOf(`${line} --port ${port}`);
    const server = spawn(command, args, {
      cwd: this.root,
      env: userEnvironment(env),
      detached: true,
    });
    let log = "";
    for (const stream of [server.stdout, server.stderr])
      stream.on("data", (text) => (log += text)).on("data", onOutput);
    onTestFinished(({ task }) => {
      if (task.result?.state === "fail") console.log(log);
      if (server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    });
    const url = `http://127.0.0.1:${port}/`;
    await vi.waitFor(() => fetch(url), { timeout: 180_000, interval: 250 });
    return url;
  }

  commandOf(line) {
    const [name, ...args] = line.split(" ");
    return [name === "node" ? name : join(this.root, "node_modules/.bin", name), ...args];
  }
}
