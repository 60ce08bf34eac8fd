// What tools/site.ts fills in.

declare module "#program" {
  export default function createProgram(options: object): Promise<unknown>;
}

/** The folder of this release's files. Another release has another, so a cache can never mix the two. */
declare const RELEASE: string;
declare const PROGRAM_BYTES: number;
/** All that is needed offline. */
declare const RELEASE_FILES: string[];

declare module "#pyodide-module" {
  const createPyodideModule: NonNullable<
    NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"]
  >;
  export default createPyodideModule;
}
