const PARENT_CHECK_MS = 200;
const FIRST_PARENT = process.ppid;

/** Resolves, with the signal's name, when the process is asked to stop. */
export function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    // Not `once`: npm passes a terminal's Ctrl-C on, so the signal comes twice.
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
    if (process.env.npm_lifecycle_event !== 'start') return;

    // npm passes a signal only to the shell that runs the script, and some shells end without passing it on.
    setInterval(() => process.ppid === FIRST_PARENT || resolve('npm ended'), PARENT_CHECK_MS).unref();
  });
}
