const PACKAGES = {
  react: `Component createContext forwardRef memo useCallback useContext useEffect useId useMemo
    useReducer useRef useState`,
  probes: "log Show tally",
};

/** The statements that import what `code` uses of React and the probes. */
export function packageImportsFor(code: string): string[] {
  return Object.entries(PACKAGES).flatMap(([source, names]) => {
    const used = names.split(/\s+/).filter((name) => new RegExp(`\\b${name}\\b`).test(code));
    return used.length === 0 ? [] : `import { ${used.join(", ")} } from "${source}";`;
  });
}
