// Lowers a function, and prints it in SSA form.
import { analyze, definePipeline } from "@rote/babel-adapter";
import { printUnit } from "@rote/hir";
import { lowerFunction } from "@rote/lower";
import { eliminateRedundantPhis, enterSsa } from "@rote/ssa";

const source = `
function sum(numbers) {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}`;

const pipeline = definePipeline([lowerFunction, enterSsa, eliminateRedundantPhis]);
const [unit] = analyze(source, { pipeline });
console.log(printUnit(unit));
