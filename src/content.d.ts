/** Parsed by the build. */
declare module "*.yaml?packed" {
  const json: string;
  export default json;
}

declare module "*.yaml" {
  const content: unknown;
  export default content;
}

declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?inline" {
  const dataUrl: string;
  export default dataUrl;
}

declare module "*?url" {
  const address: string;
  export default address;
}

/** Filled in by the build, with every file that matches. */
interface ImportMeta {
  glob<T>(pattern: string, options: { eager: true; import?: "default" }): Record<string, T>;
  glob(pattern: string, options: { query: "?packed"; eager: true; import: "default" }): Record<string, string>;
  glob(pattern: string, options: { query: "?raw"; import: "default" }): Record<string, () => Promise<string>>;
}

/** The package keeps these types under another extension. */
declare module "comlink/dist/esm/node-adapter.mjs" {
  export default function nodeEndpoint(port: object): import("comlink").Endpoint;
}
