// For pages that keep themselves current over a weak connection, other than the live screens.

const RETRY = 1_500;

// Rejects if the server cannot be reached in time, or has failed.
async function fetchPage(url, options) {
  const response = await fetch(url, { signal: AbortSignal.timeout?.(8_000), ...options });
  if (response.status >= 500) throw new Error(response.statusText);
  return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

// Gives a function that runs `job`, one run at a time: calls made meanwhile merge into one more.
// The job runs again after a pause if it fails, or if it gives true.
function persistently(job, report = () => {}) {
  let busy, stale, timer;
  return async function run() {
    stale = busy;
    if (busy) return;
    clearTimeout(timer);
    busy = true;
    const [reached, again] = await job().then((more) => [true, more], () => [false, true]);
    busy = false;
    report(reached);
    if (stale) run();
    else if (again) timer = setTimeout(run, RETRY);
  };
}
