import * as React from "react";

export default function useLabel(text) {
  return React.useState(text)[0];
}
