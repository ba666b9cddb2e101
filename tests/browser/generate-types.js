// Writes the page's wire types afresh, from the built server's schema.
import { writeFileSync } from 'node:fs';
import { Server } from './support/server.js';
import { TYPES_FILE, declarationsFor } from './support/wire-types.js';

const server = await Server.start();
try {
  writeFileSync(TYPES_FILE, declarationsFor(await server.api('schema')));
} finally {
  await server.stop();
}
