// The exports whose uses a build tool reads, each list as a description's `asWritten` would give it.

const SCHEDULERS = `runOnUI runOnUISync runOnUIAsync scheduleOnUI executeOnUIRuntimeSync
  runOnRuntime runOnRuntimeSync runOnRuntimeAsync scheduleOnRuntime runOnRuntimeSyncWithId
  runOnRuntimeAsyncWithId scheduleOnRuntimeWithId createWorkletRuntime`;

const WORKLET_MAKERS = `useAnimatedStyle useAnimatedProps useDerivedValue useFrameCallback
  useAnimatedScrollHandler useAnimatedGestureHandler useAnimatedReaction useWorkletCallback
  createAnimatedPropAdapter withTiming withSpring withDecay withRepeat ${SCHEDULERS}`;

/** Reanimated's plugin goes by these names alone, so also where another package passes them on. */
export const KEPT_BY_NAME: ReadonlySet<string> = new Set(WORKLET_MAKERS.split(/\s+/));

const LISTS: Readonly<Record<string, string>> = {
  "react-native-reanimated": `${WORKLET_MAKERS} useHandler *.withCallback`,
  "react-native-worklets": `createShareable registerCustomSerializable ${SCHEDULERS}`,
  "react-native-gesture-handler": `Gesture useTapGesture usePanGesture usePinchGesture
    useRotationGesture useFlingGesture useLongPressGesture useNativeGesture useManualGesture
    useHoverGesture`,
  "@lingui/react/macro": "useLingui.t",
  "react-intl": "defineMessage defineMessages FormattedMessage useIntl.formatMessage useIntl.$t",
  "@compiled/react": "css cssMap keyframes styled ClassNames",
  "styled-jsx/css": "*",
};

export const AS_WRITTEN: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(LISTS).map(([source, list]) => [source, list.split(/\s+/)]),
);
