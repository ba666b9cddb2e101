// Running totals of what a process has done. Unlike its times, they don't follow the machine's speed.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

// Rust uses mimalloc, and SQLite the system's allocator.
const ALLOCATOR = /^(_?mi_.*alloc.*|malloc|calloc|realloc)$/;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const field = (file, name) => Number(readFileSync(file, 'utf8').match(new RegExp(`^${name}:\\s+(\\d+)`, 'm'))[1]);

export function kernelCounts(pid) {
  const threads = readdirSync(`/proc/${pid}/task`);
  return {
    wakeUps: sum(threads.map((thread) => field(`/proc/${pid}/task/${thread}/status`, 'voluntary_ctxt_switches'))),
    writtenKiB: field(`/proc/${pid}/io`, 'wchar') / 1024,
  };
}

// What goes before a server's command, so that `callgrindCounts` can read it.
export const callgrind = (dir) => [
  'valgrind',
  '--tool=callgrind',
  '--collect-systime=yes',
  '--compress-strings=no',
  `--callgrind-out-file=${dir}/callgrind`,
];

// Each dump holds what has happened since the one before. Allocations are unknown in a stripped program.
export function callgrindCounts(pid, dir) {
  execFileSync('callgrind_control', ['--dump', String(pid)], { stdio: 'ignore' });
  const names = readdirSync(dir).filter((name) => name.startsWith('callgrind.'));
  const dumps = names.map((name) => readFileSync(`${dir}/${name}`, 'utf8')).join('\n');
  const totals = [...dumps.matchAll(/^totals: (\d+) (\d+)/gm)];
  const callers = dumps.split('\nfn=').filter((caller) => !/^_?mi_/.test(caller));
  const calls = callers.flatMap((caller) => [...caller.matchAll(/^cfn=(.*)\ncalls=(\d+)/gm)]);
  const callsTo = (name) => sum(calls.filter(([, callee]) => name.test(callee)).map((match) => Number(match[2])));
  return {
    instructions: sum(totals.map((match) => Number(match[1]))),
    // Reading the clock is a syscall only under valgrind.
    syscalls: sum(totals.map((match) => Number(match[2]))) - callsTo(/^clock_gettime/),
    ...(dumps.includes('fn=mi_') && { allocations: callsTo(ALLOCATOR) }),
  };
}
