import type { SourceMap } from "@rote/babel-adapter";

/** `source` is the way from the map to the input, so that no machine's paths are in the output. */
export function mapText(map: SourceMap, source: string, file?: string): string {
  return JSON.stringify({ ...map, file, sources: [source] });
}

export function inlineMapUrl(map: SourceMap, source: string): string {
  const data = Buffer.from(mapText(map, source)).toString("base64");
  return `data:application/json;charset=utf-8;base64,${data}`;
}

export function withMapComment(code: string, url: string): string {
  return `${code}${code.endsWith("\n") ? "" : "\n"}//# sourceMappingURL=${url}\n`;
}
