import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import vue from '@vitejs/plugin-vue';
import { defineConfig, type Plugin } from 'vite';

/** Beside each file its gzip, which the server sends to browsers that take it. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle({ dir = '' }, bundle) {
    for (const path of Object.keys(bundle).map((name) => join(dir, name)))
      if (/\.(js|css|svg)$/.test(path))
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  },
};

const STYLE_ELEMENT =
  /this\._style = document\.createElement\("style"\), this\._style\.textContent = (\w+), this\._shadow\.appendChild\(this\._style\)/;

/** The pages' policy forbids the chess board's `<style>` element, but not a constructed sheet. */
const chessBoardSheet: Plugin = {
  name: 'chess-board-sheet',
  transform(code, id) {
    if (!id.endsWith('/gchessboard/dist/index.es.js')) return null;
    if (!STYLE_ELEMENT.test(code))
      this.error('gchessboard now adds its styles in another way. Update STYLE_ELEMENT.');
    return code.replace(
      STYLE_ELEMENT,
      'this._style = new CSSStyleSheet(), this._style.replaceSync($1), this._shadow.adoptedStyleSheets = [this._style]',
    );
  },
};

const compilerOptions = { isCustomElement: (tag: string): boolean => tag === 'g-chess-board' };

export default defineConfig({
  root: 'src/web',
  // So that one build works under any prefix.
  base: './',
  plugins: [
    vue({ features: { optionsAPI: false }, template: { compilerOptions } }),
    chessBoardSheet,
    gzipped,
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The notices that the bundled libraries' licences ask to be passed on.
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
