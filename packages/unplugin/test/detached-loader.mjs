import loader from "../dist/loader.js";

/** Runs Rote's loader as Turbopack does, with none of webpack's own objects. */
export default function detached(source) {
  loader.call(
    {
      ...this,
      resourcePath: this.resourcePath,
      _compilation: undefined,
      _compiler: undefined,
      _module: undefined,
    },
    source,
  );
}
