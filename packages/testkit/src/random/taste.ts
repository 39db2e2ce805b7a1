import { Dice } from "./dice.js";

const OPTIONAL_TYPES = "str opt list nest objs map rows fn getter action el box".split(" ");
const RARE = 0.02;
const FACTORS = [RARE, RARE, RARE, 1, 1, 1, 1, 12];

/**
 * How one program weighs each template. It all but leaves out some and favours a few, so that those
 * meet often: Groce et al., "Swarm Testing" (2012).
 */
export function tasteOf(dice: Dice): (template: string) => number {
  const avoided = OPTIONAL_TYPES.filter(() => dice.chance(50));
  const avoidedHole = new RegExp(`[#:](${avoided.join("|")})\\b`);
  const salt = dice.below(2 ** 30);
  const factors = new Map<string, number>();
  const factorOf = (template: string): number => {
    let hash = salt;
    for (const character of template) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
    const factor = new Dice(hash, new Map()).pick(FACTORS);
    return avoided.length > 0 && avoidedHole.test(template) ? factor * RARE : factor;
  };
  return (template) => {
    if (!factors.has(template)) factors.set(template, factorOf(template));
    return factors.get(template)!;
  };
}
