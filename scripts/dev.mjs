// Recompiles on every change, and restarts the server after each compilation.
import { spawn } from 'node:child_process';

const children = [
  ['node_modules/typescript/bin/tsc', '--watch', '--noEmit', '--preserveWatchOutput'],
  ['scripts/bundle.mjs', '--watch'],
  ['node_modules/vite/bin/vite.js', 'build', '--watch', '--logLevel', 'warn'],
  ['--watch', '--watch-preserve-output', 'dist/cli/main.js', 'serve'],
].map((args) => spawn(process.execPath, args, { stdio: 'inherit' }));

const stopAll = () => children.forEach((child) => child.kill());

process.on('SIGINT', stopAll).on('SIGTERM', stopAll);
children.forEach((child) => child.on('exit', stopAll));
