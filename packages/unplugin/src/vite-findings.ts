// Carries what `verify` finds in the browser to the dev server's terminal.
import { appendFileSync } from "node:fs";
import { printable } from "@rote/babel-adapter";
import type { ViteDevServer } from "vite";

const EVENT = "rote:verify";

/** It comes last, so that the source map holds. The runtime keeps what it has to send until then. */
export const FINDINGS_FOOTER = `
if (import.meta.hot && !globalThis.__roteSend) {
  globalThis.__roteSend = (entry) => import.meta.hot.send("${EVENT}", entry);
  globalThis.__roteUnsent?.splice(0).forEach(globalThis.__roteSend);
}
`;

export function receiveFindings({ ws, config }: ViteDevServer): void {
  const shown = new Set<string>();
  ws.on(EVENT, (entry: { message?: unknown } | null | undefined) => {
    const message = entry?.message;
    // Each reload, and each tab, finds the same again.
    if (typeof message === "string" && shown.size < shown.add(message).size)
      config.logger.error(printable(message), { timestamp: true });
    const log = process.env.ROTE_VERIFY_LOG;
    try {
      if (log) appendFileSync(log, `${JSON.stringify(entry)}\n`);
    } catch {
      // The server has outlived the `rote verify` that started it.
    }
  });
}
