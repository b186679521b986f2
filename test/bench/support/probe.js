// Loaded into every measured server, which then reports its own CPU time and memory when asked.
import { existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';

const statusKb = (name) =>
  existsSync(STATUS)
    ? Number(new RegExp(`${name}:\\s*(\\d+)`).exec(readFileSync(STATUS, 'utf8'))[1])
    : undefined;

const megabytes = (kb) => (kb * 1024) / 1e6;

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({
      cpuMs: (user + system) / 1000,
      residentMb: process.memoryUsage.rss() / 1e6,
      // The system may drop pages of mapped files and read them again, whatever the server does.
      mappedFilesMb: megabytes(statusKb('RssFile') ?? 0),
      // On Linux, maxRSS starts from that of the process which started this one.
      peakResidentMb: megabytes(statusKb('VmHWM') ?? process.resourceUsage().maxRSS),
    });
  });
  process.channel.unref();
}
