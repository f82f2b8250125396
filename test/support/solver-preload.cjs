// Preloaded into a real process by solver-faults.ts. Before each search, it does what the files in a folder ask.
const { appendFileSync, existsSync } = require('node:fs');
const path = require('node:path');
const { parentPort, workerData } = require('node:worker_threads');

const STOP = 1;
const file = (name) => path.join(process.env.SOLVER_FAULTS_DIR, name);

function interfere(task) {
  appendFileSync(file(`started-${task}`), `${process.pid}\n`);
  if (existsSync(file(`throw-${task}`))) throw new Error('The test broke this search.');
  for (const hoard = []; existsSync(file(`exhaust-${task}`));) hoard.push(Array(1e6).fill(0.5));
  // Like a real search, a held one ends when the pool calls it off.
  while (existsSync(file(`hold-${task}`))) {
    const signal = Atomics.load(workerData.signal, 0);
    if (signal === STOP) return;
    Atomics.wait(workerData.signal, 0, signal, 20);
  }
}

if (workerData?.signal) {
  const on = parentPort.on.bind(parentPort);
  parentPort.on = (event, search) =>
    on(event, (message) => {
      if (event === 'message') {
        appendFileSync(file(`inputs-${message.name}`), `${JSON.stringify(message.input)}\n`);
        [message.name, message.input.variant].forEach(interfere);
      }
      search(message);
    });
}
