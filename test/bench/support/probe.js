// Loaded into every measured server, which then reports its own CPU time and memory when asked.
import { existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';

// On Linux, maxRSS starts from that of the process which started this one.
const peakResidentKb = () =>
  existsSync(STATUS)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1])
    : process.resourceUsage().maxRSS;

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({
      cpuMs: (user + system) / 1000,
      residentMb: process.memoryUsage.rss() / 1e6,
      peakResidentMb: (peakResidentKb() * 1024) / 1e6,
    });
  });
  process.channel.unref();
}
