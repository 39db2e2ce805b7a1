import { afterEach, beforeEach, describe, vi } from "vitest";
import { app, holding, staysCached, staysFresh } from "./claims.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

/** Each run starts in 2020, and each click takes a year. */
function withClock(imports: string, content: string): string {
  globalThis.setYear = (year: number): void => void vi.setSystemTime(new Date(year, 5, 15));
  return `${imports} setYear(2020);
    ${app("", `<button onClick={() => setYear(2021 + tick)} /><b>{${content}}</b>`)}`;
}

/** Each run starts in English, and a click changes to Swedish. */
function withLocale(imports: string, setLocale: string, content: string): string {
  return `${imports} const setLocale = (name) => ${setLocale}; setLocale("en");
    ${app("", `<button onClick={() => setLocale("sv")} /><b>{${content}}</b>`)}`;
}

describe("date-fns", () => {
  staysCached(
    "format",
    `import { addDays, format } from "date-fns"; const day = new Date(2020, 0, 1);
    ${app("", `{format(addDays(day, 1), "P", same)}`)}`,
  );
  staysCached(
    "formatInTimeZone",
    `import { formatInTimeZone } from "date-fns-tz"; const given = { weekStartsOn: 1 }; ${app("", `{formatInTimeZone(0, "UTC", "P", same)}`)}`,
  );
  staysCached(
    "a date",
    `import { startOfMonth } from "date-fns/startOfMonth"; ${app("", holding("startOfMonth(0)"))}`,
  );
  staysFresh(
    "formatDistanceToNow",
    withClock(
      `import { formatDistanceToNowStrict } from "date-fns";`,
      "formatDistanceToNowStrict(0)",
    ),
    "52 years",
  );
});

describe("Day.js", () => {
  const imports = `import dayjs from "dayjs"; import sv from "dayjs/locale/sv";`;
  staysFresh("dayjs()", withClock(imports, "dayjs().year()"), "2022");
  staysFresh(
    "fromNow",
    withClock(`${imports} const then = dayjs("2010-06-15");`, "then.fromNow()"),
    "12 years",
  );
  staysFresh(
    "the locale",
    withLocale(
      imports,
      `dayjs.locale(name === "sv" ? sv : name)`,
      `dayjs("2020-05-05").format("MMMM")`,
    ),
    "maj",
  );
  staysCached(
    "a date that is made from another",
    `${imports} const first = dayjs(0); ${app("", holding(`first.add(1, "day").startOf("month")`))}`,
  );
});

describe("Moment", () => {
  const imports = `import moment from "moment";`;
  staysFresh("moment()", withClock(imports, "moment().year()"), "2022");
  staysFresh(
    "the locale",
    withLocale(imports, "moment.locale(name)", `moment("2020-05-05").format("MMMM")`),
    "maj",
  );
  staysFresh(
    "a moment that a handler changes",
    `${imports} const day = moment("2020-05-05");
    ${app("", `<button onClick={() => day.add(1, "year")} /><b>{day.format("YYYY")}</b>`)}`,
    "2022",
  );
});

describe("Luxon", () => {
  const imports = `import { DateTime, Settings } from "luxon";`;
  staysFresh("now", withClock(imports, "DateTime.now().year"), "2022");
  staysFresh(
    "the locale",
    withLocale(
      imports,
      "(Settings.defaultLocale = name)",
      `DateTime.fromISO("2020-05-05").toFormat("MMMM")`,
    ),
    "maj",
  );
});
