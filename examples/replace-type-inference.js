// Replaces type inference with one that knows more: by this team's convention, a function named
// `format…` only reads its arguments and returns a string.
import { defaultPipeline, transform } from "rote-compiler";
import { definePass, defineSignature, Op, PRIMITIVE_TYPE } from "rote-compiler/hir";
import { inferTypes } from "rote-compiler/passes";

const FORMATTER = defineSignature("format");

const isFormatterCall = ({ op, operands: [callee] }) =>
  op === Op.Call && callee.op === Op.Global && callee.name.startsWith("format");

const inferWithFormatters = definePass({
  ...inferTypes,
  name: "inferWithFormatters",
  run(unit) {
    const { types: usual } = inferTypes.run(unit);
    const types = {
      __proto__: usual,
      of: (value) => (isFormatterCall(value) ? PRIMITIVE_TYPE : usual.of(value)),
      signatureOf: (call) => (isFormatterCall(call) ? FORMATTER : usual.signatureOf(call)),
      seemsPrimitive: (value) => isFormatterCall(value) || usual.seemsPrimitive(value),
      mayBeNullish: (value) => usual.mayBeNullish(value),
    };
    return { types };
  },
});

const source = `
function Price({ cents, locale }) {
  const money = { cents };
  const label = formatMoney(money, locale);
  return <Tag money={money} label={label} />;
}`;

// If `formatMoney` may change `money`, a new locale needs a new one.
for (const pipeline of [
  defaultPipeline,
  defaultPipeline.replace("inferTypes", inferWithFormatters),
]) {
  const [{ values }] = transform(source, { pipeline, explain: true }).functions;
  const { dependencies } = values.find(({ label }) => label.includes("money"));
  console.log(`money depends on ${dependencies.join(" and ")}`);
}
