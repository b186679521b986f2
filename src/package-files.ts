// The build puts many modules into one file, so no other module may go by its own `import.meta.url`.
// This one lies directly in `src` and in `dist`.

/** A path from the package's root. Threads and pages are the built ones, also when the source is run. */
export const packageFile = (path: string): URL => new URL(`../${path}`, import.meta.url);
