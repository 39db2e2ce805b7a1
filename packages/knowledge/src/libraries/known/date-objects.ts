// Each of these dates takes the locale and the zone that are set, for the whole package, when it is
// made. An app changes those with its language, so making a date is never cached.
import type { CallableDescription, Description, Descriptions } from "../format.js";
import {
  alias,
  ANY,
  callable,
  computes,
  derives,
  members,
  named,
  object,
  PRIMITIVE,
  type Details,
  type Library,
} from "./build.js";

const SETTINGS: Details = { reads: "a new date takes the locale that is set now" };
const CLOCK: Details = { impure: true };
const NOW_BY_DEFAULT: Details = { overloads: [{ when: "firstIsUndefined", ...CLOCK }] };

const NATIVE_DATE = callable(named("Date"), { restParam: "read" });

/** `date.year()` reads what `date.year(2000)` sets. */
function accessor(setter: CallableDescription): Description {
  const getter = {
    calleeEffect: "read",
    returnType: PRIMITIVE,
    returnValueKind: "primitive",
  } as const;
  return { ...setter, overloads: [{ when: "noArgument", ...getter }] };
}

/** What Day.js and Moment share. `change` gives another date, or changes this one. */
function momentLike(date: Description, change: CallableDescription): Descriptions {
  return {
    "add subtract set startOf endOf": change,
    "year month date day hour minute second millisecond locale utcOffset": accessor(change),
    clone: callable(date, { restParam: "read" }),
    "format get daysInMonth isValid unix valueOf toISOString toJSON toString": computes(),
    "diff isAfter isBefore isSame": computes(NOW_BY_DEFAULT),
    "fromNow toNow": computes(CLOCK),
    toDate: NATIVE_DATE,
  };
}

function dayjs(): Description {
  const date = named("Dayjs");
  const make = derives(date, SETTINGS);
  const now = { ...make, ...NOW_BY_DEFAULT };
  // `utc`, `tz` and the methods that tell the time from now come from plugins.
  const methods = {
    ...momentLike(date, derives(date)),
    "utc local tz": derives(date),
    "isToday isTomorrow isYesterday": computes(CLOCK),
  };
  const statics = members({ unix: make, utc: now, isDayjs: computes({ cheap: true }) });
  const factory = { ...now, properties: statics };
  return {
    ...factory,
    properties: { ...statics, default: factory },
    definitions: { Dayjs: object(methods) },
  };
}

function moment(): Description {
  const date = named("Moment");
  const make = derives(date, SETTINGS);
  const now = { ...make, ...NOW_BY_DEFAULT };
  const change = callable(date, {
    calleeEffect: "store",
    restParam: "read",
    returnValueKind: "receiver",
  });
  const methods = {
    ...momentLike(date, change),
    "utc local": change,
    "isSameOrAfter isSameOrBefore calendar": computes(NOW_BY_DEFAULT),
  };
  const statics = members({ unix: make, utc: now, "isMoment isDate": computes({ cheap: true }) });
  const factory = { ...now, properties: statics };
  return {
    ...factory,
    properties: { ...statics, default: factory },
    definitions: { Moment: object(methods) },
  };
}

function luxon(): Description {
  const date = named("DateTime");
  const make = derives(date, SETTINGS);
  const methods = object({
    "plus minus set startOf endOf setLocale setZone toUTC reconfigure": derives(date),
    [`toFormat toISO toISODate toISOTime toLocaleString toMillis toSeconds toString toUnixInteger
      valueOf equals hasSame`]: computes(),
    "diff toObject": derives(),
    diffNow: derives(ANY, CLOCK),
    "toRelative toRelativeCalendar": computes({ reads: "without a base, it reads the clock" }),
    toJSDate: NATIVE_DATE,
    "year month day hour minute second weekday isValid": PRIMITIVE,
  });
  const statics = object({
    "fromISO fromJSDate fromMillis fromSeconds fromFormat fromObject fromSQL": make,
    "local utc": { ...make, overloads: [{ when: "noArgument", ...CLOCK }] },
    now: derives(date, CLOCK),
  });
  return object({ DateTime: statics }, { definitions: { DateTime: methods } });
}

export const DATE_OBJECTS: Library = {
  dayjs,
  moment,
  "moment-timezone": () => alias("moment"),
  luxon,
};
