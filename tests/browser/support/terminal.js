// The terminal client, with its moves piped in.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { binary, stopProcess, temporaryFolder, until } from './server.js';

export function startTerminal(context, args, moves) {
  const env = { ...process.env, NOUGHTS_HOME: temporaryFolder() };
  const child = spawn(binary('noughts'), ['--json', ...args], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  context.after(() => stopProcess(child));
  const messages = [];
  createInterface(child.stdout).on('line', (line) => messages.push(JSON.parse(line)));
  child.stdin.end(`${moves.replaceAll(' ', '\n')}\n`);
  return {
    exitCode: once(child, 'close').then(([code]) => code),
    message: (matches) => until('a message to the terminal', () => messages.find(matches)),
  };
}
