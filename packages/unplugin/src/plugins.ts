// Each plugin as its host's config sees it. These types name no bundler, so that they hold for
// every version of one, and need none of the others installed.

export interface RollupPlugin {
  name: string;
}

export interface WebpackPlugin {
  apply(compiler: unknown): void;
}

export interface EsbuildPlugin {
  name: string;
  setup(build: unknown): void;
}
