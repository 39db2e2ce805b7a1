// Asks which of its parameters a function writes to, through aliases too.
import { analyze } from "rote-compiler";
import { Op } from "rote-compiler/hir";

const source = `
function checkOut(cart, user, prices) {
  const items = cart.items;
  items.push("receipt");
  delete user.coupon;
  const sorted = [...prices];
  sorted.sort();
  return sorted;
}`;

const textOf = ({ node }) => source.slice(node.start, node.end);

const [unit] = analyze(source);
for (const { at, root } of unit.get("writes")) {
  if (root.op === Op.Param) console.log(`${textOf(at)} mutates ${textOf(root)}`);
}
