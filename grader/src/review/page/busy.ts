// Whether the page is waiting for the server.
let requests = 0;
const watchers: (() => void)[] = [];

export const isBusy = (): boolean => requests > 0;

export function idle(): Promise<void> {
  return new Promise((resolve) => (isBusy() ? watchers.push(resolve) : resolve()));
}

export function busyWith<Result>(work: Promise<Result>): Promise<Result> {
  const count = (by: number): void => {
    requests += by;
    document.body.setAttribute("aria-busy", `${isBusy()}`);
    if (!isBusy()) for (const watcher of watchers.splice(0)) watcher();
  };
  count(1);
  // A response often triggers another request, which starts before this timer fires.
  return work.finally(() => setTimeout(count, 0, -1));
}
