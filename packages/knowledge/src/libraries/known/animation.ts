import type { Description } from "../format.js";
import { action, alias, hook, named, object, peeks, record, type Library } from "./build.js";

function motion(): Description {
  const value = object({
    "get getPrevious getVelocity isAnimating": peeks("a motion value changes without a render"),
    "set jump stop on": action(),
  });
  const controls = object({ "start stop set": action() });
  return object({
    "useMotionValue useMotionTemplate useSpring useTime useTransform useVelocity": hook(value),
    useScroll: hook(record({ "scrollX scrollY scrollXProgress scrollYProgress": value })),
    "useAnimation useAnimationControls": hook(controls),
    animate: action(),
  });
}

function reanimated(): Description {
  return object({
    "useSharedValue useDerivedValue useScrollOffset useScrollViewOffset": hook(
      named("SharedValue"),
    ),
  });
}

export const ANIMATION: Library = {
  "framer-motion": motion,
  "motion/react": () => alias("framer-motion"),
  "react-native-reanimated": reanimated,
};
