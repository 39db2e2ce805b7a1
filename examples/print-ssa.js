// Lowers a function, and prints it in SSA form.
import { toIr } from "rote-compiler";
import { printUnit } from "rote-compiler/hir";
import { enterSsa } from "rote-compiler/passes";

const source = `
function sum(numbers) {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}`;

const [unit] = toIr(source);
enterSsa.run(unit);
console.log(printUnit(unit));
