import type { Description } from "../format.js";
import {
  action,
  alias,
  ANY,
  callable,
  computes,
  derives,
  hook,
  named,
  object,
  peeks,
  PRIMITIVE,
  record,
  type Library,
} from "./build.js";

function reactDom(): Description {
  const exports = {
    createPortal: derives(named("Element")),
    "flushSync unstable_batchedUpdates": action({ runs: ["arg0"] }),
    useFormStatus: hook(record({ pending: PRIMITIVE })),
  };
  return object({ ...exports, default: object(exports) });
}

function reactNative(): Description {
  const screen = "React Native gives the screen as it is now";
  return object({
    StyleSheet: object({
      // Nothing assigns to the sheet, so no guard has to compare its styles.
      create: callable(object({ "*": ANY }), { restParam: "freeze", returnValueKind: "frozen" }),
      "flatten compose": derives(),
      absoluteFill: ANY,
      hairlineWidth: PRIMITIVE,
    }),
    // A change of direction takes effect only when the app starts again.
    I18nManager: object({ isRTL: PRIMITIVE, getConstants: derives(ANY, { cheap: true }) }),
    Platform: object({ OS: PRIMITIVE, select: derives(ANY, { cheap: true }) }),
    Dimensions: object({ get: peeks(screen), addEventListener: action() }),
    PixelRatio: object({
      "get getFontScale getPixelSizeForLayoutSize roundToNearestPixel": computes({ shows: screen }),
    }),
    Alert: object({ "alert prompt": action() }),
    Keyboard: object({ "dismiss addListener": action() }),
    Linking: object({ "openURL canOpenURL openSettings addEventListener": action() }),
  });
}

export const RENDERERS: Library = {
  "@wordpress/element": () => alias("react"),
  "preact/compat": () => alias("react"),
  "preact/hooks": () => alias("react"),
  "react-dom": reactDom,
  "react-native": reactNative,
};
