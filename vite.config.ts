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

export default defineConfig({
  root: 'src/web',
  plugins: [vue({ features: { optionsAPI: false } }), gzipped],
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
