const waiting: (() => void)[] = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = (): void => waiting.shift()!();

/** Browsers slow a hidden frame's timers, but not its messages, by which React schedules too. */
export function inNextTask(action: () => void): void {
  waiting.push(action);
  port2.postMessage(null);
}
