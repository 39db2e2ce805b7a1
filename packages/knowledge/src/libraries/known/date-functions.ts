import type { Description } from "../format.js";
import { ANY, ARRAY, callable, computes, named, object, type Library } from "./build.js";

/** Each name that `pattern` gives, with one of `parts` in the place of `%`. */
function each(pattern: string, parts: string): string {
  return parts.replace(/\S+/g, (part) => pattern.replaceAll("%", part));
}

const UNITS = "Milliseconds Seconds Minutes Hours Days BusinessDays Weeks Months Quarters Years";
const PERIODS = "Second Minute Hour Day Week ISOWeek Month Quarter Year";
const FIELDS = `Milliseconds Seconds Minutes Hours Date Day DayOfYear ISODay Week ISOWeek Month
  Quarter Year`;
const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";

const NEW_DATE = callable(named("Date"), { restParam: "read" });

function dateFns(): Description {
  return object({
    [`add sub set parse parseISO parseJSON fromUnixTime toDate min max roundToNearestMinutes
      ${each("add% sub%", UNITS)} ${each("startOf% endOf%", PERIODS)} ${each("set%", FIELDS)}
      ${each("lastDayOf%", "Week Month Quarter Year")} ${each("next% previous%", WEEKDAYS)}`]:
      NEW_DATE,
    [`format lightFormat intlFormat formatISO formatISO9075 formatRFC3339 formatDistance
      formatDistanceStrict formatDuration formatRelative compareAsc compareDesc getTime getUnixTime
      getDaysInMonth getWeeksInMonth isAfter isBefore isEqual isDate isValid isWeekend isLeapYear
      isFirstDayOfMonth isLastDayOfMonth isWithinInterval areIntervalsOverlapping
      ${each("differenceIn%", UNITS)} ${each("isSame%", PERIODS)} ${each("get%", FIELDS)}
      ${each("differenceInCalendar%", "Days Weeks Months Quarters Years")} ${each("is%", WEEKDAYS)}`]:
      computes(),
    [each("each%OfInterval", "Minute Hour Day Week Weekend Month Quarter Year")]: callable(ARRAY, {
      restParam: "read",
    }),
    intervalToDuration: callable(ANY, { restParam: "read" }),
    [`formatDistanceToNow formatDistanceToNowStrict isFuture isPast isToday isTomorrow isYesterday
      ${each("isThis%", "Second Minute Hour Week ISOWeek Month Quarter Year")}`]: computes({
      impure: true,
    }),
    [each("startOf% endOf%", "Today Tomorrow Yesterday")]: { ...NEW_DATE, impure: true },
  });
}

function dateFnsTz(): Description {
  return object({
    "format formatInTimeZone": computes(),
    // Versions 1 and 2 have `utcToZonedTime` and `zonedTimeToUtc` instead, which stay undescribed.
    "toDate toZonedTime fromZonedTime": NEW_DATE,
  });
}

export const DATE_FUNCTIONS: Library = { "date-fns": dateFns, "date-fns-tz": dateFnsTz };
