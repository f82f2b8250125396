// The programs that stand around Castellan on real hosts. All listen on loopback only.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { findProgram, postgresUser, start } from '../../bench/servers.js';

const SBIN = ['/usr/sbin'];

/** The first block of code in `language` under a heading of a page of docs/. */
export function documented(page, heading, language) {
  const section = readFileSync(`docs/${page}`, 'utf8').split(`# ${heading}\n`)[1];
  return section.split(`\`\`\`${language}\n`)[1].split('```')[0];
}

/** `site` gives the text of a file in conf.d, for the port to listen on. */
export function startNginx(site: (port: number) => string) {
  return start({
    program: findProgram('nginx', 'nginx', SBIN),
    haltSignal: 'SIGTERM',
    readyLine: /nginx\/\d/,
    args(folder, port) {
      const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
        (use) => `${use}_temp_path ${use};`,
      );
      const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr info; events {}';
      writeFileSync(
        join(folder, 'nginx.conf'),
        `${main} http { access_log off; ${paths.join(' ')} ${site(port)} }`,
      );
      return ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf'];
    },
    url: (port) => `http://127.0.0.1:${port}`,
  });
}

/** Writes key.pem and certificate.pem, and returns the path of the second. */
function certify(folder: string, user = {}) {
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out certificate.pem';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore', ...user });
  return join(folder, 'certificate.pem');
}

/** TLS in front of a Redis server. It notes the names that its clients ask for. */
export async function startTlsProxy(url: string) {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-tls-'));
  const certificate = certify(folder);
  const serverNames = new Set();
  const keys = { key: readFileSync(join(folder, 'key.pem')), cert: readFileSync(certificate) };
  const server = createTlsServer(keys, (client) => {
    serverNames.add(client.servername);
    relay(client, new URL(url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => (server.close(), rmSync(folder, { recursive: true }));
  return { url: `rediss://localhost:${(server.address() as any).port}`, certificate, serverNames, stop };
}

function relay(client, target: URL) {
  const upstream = connect(Number(target.port), '127.0.0.1');
  client.on('error', () => upstream.destroy()).pipe(upstream);
  upstream.on('error', () => client.destroy()).pipe(client);
}

/** In session mode, and with TLS for clients that ask. Its certificate is for `localhost`, and signs itself. */
export async function startPgBouncer(databaseUrl: string) {
  const { port: databasePort, username, password } = new URL(databaseUrl);
  const user = postgresUser();
  let certificate: string;
  const server = await start({
    program: findProgram('pgbouncer', 'pgbouncer', SBIN),
    user,
    haltSignal: 'SIGKILL',
    readyLine: /process up/,
    args(folder, port) {
      certificate = certify(folder, user);
      writeFileSync(join(folder, 'users'), `"${username}" "${password}"\n`);
      const settings = {
        listen_addr: '127.0.0.1',
        listen_port: port,
        unix_socket_dir: '',
        auth_type: 'scram-sha-256',
        auth_file: 'users',
        pool_mode: 'session',
        default_pool_size: 25,
        client_tls_sslmode: 'allow',
        client_tls_key_file: 'key.pem',
        client_tls_cert_file: 'certificate.pem',
      };
      const lines = Object.entries(settings).map(([name, value]) => `${name} = ${value}`);
      const databases = `* = host=127.0.0.1 port=${databasePort}`;
      writeFileSync(
        join(folder, 'pgbouncer.ini'),
        ['[databases]', databases, '[pgbouncer]', ...lines].join('\n'),
      );
      return ['pgbouncer.ini'];
    },
    url: (port) => `postgres://${username}:${password}@localhost:${port}/`,
  });
  return { ...server, certificate };
}

/** An address that can be pointed at another server, as a host's DNS name is. Open connections stay where they are. */
export async function startEndpoint(url: string) {
  let target = new URL(url);
  const server = createServer((client) => relay(client, target));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `${target.protocol}//127.0.0.1:${(server.address() as any).port}`,
    pointAt: (next: string) => void (target = new URL(next)),
    stop: () => void server.close(),
  };
}

/** A small disk. It is mounted in a namespace of its own, so it needs no root and goes when this process does. */
export async function mountTmpfs(megabytes: number) {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-disk-'));
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && read _`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(holder, 'exit');
  await Promise.race([once(holder.stdout, 'data'), exited]);
  if (holder.exitCode !== null)
    throw new Error('Cannot mount a tmpfs: this machine allows no user namespace.');
  return {
    path: `/proc/${holder.pid}/root${folder}`,
    async stop() {
      holder.stdin.end();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
