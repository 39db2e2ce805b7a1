import picocolors from "picocolors";

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Colour is for terminals only, and follows `NO_COLOR` and `FORCE_COLOR=0` there. */
export function hasColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

export function colorsFor(stream: NodeJS.WriteStream): Colors {
  return picocolors.createColors(hasColor(stream));
}

export function formatNumber(value: number): string {
  return value.toLocaleString("en-US");
}

/** "1 file", "1,200 files". */
export function count(value: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatNumber(value)} ${value === 1 ? singular : plural}`;
}
