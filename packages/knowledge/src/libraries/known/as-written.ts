// The exports whose uses a build tool reads, each list as a description's `asWritten` would give it.

const SCHEDULERS = `runOnUI runOnUISync runOnUIAsync scheduleOnUI executeOnUIRuntimeSync
  runOnRuntime runOnRuntimeSync runOnRuntimeAsync scheduleOnRuntime runOnRuntimeSyncWithId
  runOnRuntimeAsyncWithId scheduleOnRuntimeWithId createWorkletRuntime`;

const LISTS: Readonly<Record<string, string>> = {
  "react-native-reanimated": `useAnimatedStyle useAnimatedProps useDerivedValue useFrameCallback
    useAnimatedScrollHandler useAnimatedGestureHandler useAnimatedReaction useWorkletCallback
    useHandler createAnimatedPropAdapter withTiming withSpring withDecay withRepeat *.withCallback
    ${SCHEDULERS}`,
  "react-native-worklets": `createShareable registerCustomSerializable ${SCHEDULERS}`,
  "react-native-gesture-handler": `Gesture useTapGesture usePanGesture usePinchGesture
    useRotationGesture useFlingGesture useLongPressGesture useNativeGesture useManualGesture
    useHoverGesture`,
  "@lingui/react/macro": "useLingui.t",
  "react-intl": "defineMessage defineMessages useIntl.formatMessage useIntl.$t",
  "@compiled/react": "css cssMap keyframes styled ClassNames",
  "styled-jsx/css": "*",
};

export const AS_WRITTEN: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(LISTS).map(([source, list]) => [source, list.split(/\s+/)]),
);
