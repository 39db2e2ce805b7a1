import { useState } from "react";
import { Gesture, usePanGesture } from "react-native-gesture-handler";
import * as Reanimated from "react-native-reanimated";
import {
  FadeIn,
  runOnUI,
  useAnimatedReaction,
  useAnimatedScrollHandler,
  useAnimatedStyle,
  useDerivedValue,
  useSharedValue,
  withTiming,
} from "react-native-reanimated";

const seen = { count: 0 };

export function App({ label, items }) {
  const x = useSharedValue(0);
  const [step] = useState(2);
  const two = 2;
  const updater = () => ({ left: x.value });
  function declared() {
    return { top: x.value + step };
  }
  const onEndDrag = () => x.set(step);
  function bump() {
    "worklet";
    seen.count++;
    x.set(x.get() + two * 2);
  }
  const nudge = () => {
    "worklet";
    seen.count++;
    x.set(two * 2 + step);
  };
  useAnimatedReaction(
    () => x.value,
    (value) => x.set(value),
  );
  Reanimated.useFrameCallback(() => {});
  const values = [
    useAnimatedStyle(() => ({ width: x.value + two * 2 })),
    useAnimatedStyle(updater),
    useAnimatedStyle(declared),
    useDerivedValue(() => withTiming(label ? 100 : 0, {}, () => x.set(0))),
    useAnimatedScrollHandler({ onScroll: (event) => x.set(event.y), onEndDrag }),
    usePanGesture({ onUpdate: (event) => x.set(event.x) }),
    Gesture.Pan()
      .onUpdate((event) => x.set(event.x))
      .onEnd(() => x.set(step)),
    FadeIn.duration(step).withCallback(() => x.set(1)),
  ];
  return (
    <main title={values.length} onClick={bump} onKeyDown={nudge}>
      {items.map((item) => (
        <p key={item} onClick={() => runOnUI(() => x.set(step))()} />
      ))}
    </main>
  );
}
