import type { CallableDescription, Description, Descriptions } from "../format.js";
import {
  action,
  alias,
  ANY,
  ARRAY,
  callable,
  computes,
  derives,
  members,
  object,
  PRIMITIVE,
  type Details,
  type Library,
} from "./build.js";

/**
 * The second argument is a property's name, or a function, which gets the items and may mutate them.
 * Only a function that is written in the call, or that the component declares, is followed.
 */
function takesKey(returnType: Description): CallableDescription {
  return derives(returnType, {
    returnValueKind: returnType === PRIMITIVE ? "primitive" : "mutable",
    overloads: [{ when: "secondMayBeFunction", restParam: "mutate?" }],
  });
}

/** The same, where a second argument of unknown type is more likely a function than a name. */
function visits(returnType: Description): CallableDescription {
  return { ...takesKey(returnType), runs: ["arg1"] };
}

/** Gives a new array or object, with some of what its arguments hold. */
function copies(returnType: Description): CallableDescription {
  return callable(returnType, { restParam: "copy", returnValueKind: "fresh" });
}

/** As `takesKey`, for a result that is a new array of the items. */
function selects(): CallableDescription {
  return callable(ARRAY, {
    positionalParams: ["copy"],
    returnValueKind: "fresh",
    overloads: [{ when: "secondMayBeFunction", positionalParams: [], returnValueKind: "mutable" }],
  });
}

function functions(): Descriptions {
  const random: Details = { impure: true };
  const delayed = action({ properties: members({ "cancel flush": action() }) });
  return {
    [`isArray isBoolean isDate isFinite isFunction isInteger isNaN isNil isNull isNumber isObject
      isPlainObject isString isUndefined clamp inRange ceil floor round toNumber toInteger`]:
      computes({ cheap: true }),
    [`isEmpty isEqual isMatch has includes indexOf size sum mean join toString camelCase capitalize
      deburr endsWith escape escapeRegExp kebabCase lowerCase lowerFirst pad padEnd padStart repeat
      snakeCase startCase startsWith toLower toUpper trim trimEnd trimStart truncate unescape
      upperCase upperFirst`]: computes(),
    [`compact difference drop dropRight initial intersection slice tail take takeRight union uniq
      values without xor`]: copies(ARRAY),
    "keys range words": callable(ARRAY, { restParam: "read", returnValueKind: "fresh" }),
    "castArray chunk concat flatten flattenDeep toPairs entries unzip zip": derives(ARRAY),
    clone: copies(ANY),
    cloneDeep: callable(ANY, { restParam: "read" }),
    "first head last nth get fromPairs invert max min omit pick zipObject": derives(),
    "filter reject dropWhile takeWhile": { ...selects(), runs: ["arg1"] },
    "map flatMap partition": visits(ARRAY),
    "find findLast mapKeys mapValues omitBy pickBy": visits(ANY),
    "every some findIndex findLastIndex findKey": visits(PRIMITIVE),
    "sortBy orderBy uniqBy": selects(),
    "countBy groupBy keyBy maxBy minBy meanBy sumBy": takesKey(ANY),
    "differenceBy intersectionBy unionBy": callable(ARRAY),
    "uniqWith times": callable(ARRAY, { runs: ["arg1"] }),
    "forEach each forIn forOwn reduce reduceRight transform": callable(ANY, { runs: ["arg1"] }),
    "assign assignIn extend defaults fill pull pullAll pullAt reverse": callable(ANY, {
      writes: ["arg0"],
    }),
    remove: callable(ARRAY, { writes: ["arg0"], runs: ["arg1"] }),
    "merge defaultsDeep set unset": callable(ANY, { writes: ["arg0.**"] }),
    "mergeWith update": callable(ANY, { writes: ["arg0.**"], runs: ["arg2"] }),
    "debounce throttle": callable(delayed),
    "now random uniqueId": computes(random),
    sample: derives(ANY, random),
    "sampleSize shuffle": derives(ARRAY, random),
  };
}

function lodash(): Description {
  const all = functions();
  return object({ ...all, default: object(all) });
}

export const LODASH: Library = {
  lodash,
  "lodash-es": () => alias("lodash"),
};
