export { dumpEmbeddedDatabase, restoreEmbeddedDatabase } from './backup.js';
export { type EmbeddedDatabase, joinEmbeddedDatabase, openEmbeddedDatabase } from './open.js';
