// They live in bench/ because that is built into dist/, where the benchmarks and scripts can load them too.
export { postgresProgram, startPostgres, startRedis, type ThrowAwayServer } from '../../bench/servers.js';
