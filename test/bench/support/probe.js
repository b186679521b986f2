// Loaded into every measured server, which then reports its own CPU time and memory when asked.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({
      cpuMs: (user + system) / 1000,
      residentMb: process.memoryUsage.rss() / 1e6,
      peakResidentMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
    });
  });
  process.channel.unref();
}
