/** The bundles lie in dist/ or in dist/player/. The sources, under test, use what was built last. */
const BUNDLES = new URL(
  import.meta.url.endsWith(".ts") ? "../../../../dist/" : "./",
  import.meta.url,
);
const DIST = BUNDLES.pathname.endsWith("/player/") ? new URL("..", BUNDLES) : BUNDLES;

export function bundleUrl(name: "run-worker" | "typescript-hooks"): URL {
  return new URL(`${name}.js`, BUNDLES);
}

export function runtimeUrl(dialect: string): string {
  return new URL(`runtime/${dialect}.js`, DIST).href;
}
