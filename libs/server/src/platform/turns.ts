/** Lets one piece of work run at a time. Parties take turns, so one with much to do holds no other up for long. */
export class Turns {
  /** In the order of their next turn. The first of the first party is running. */
  private readonly lines = new Map<string, (() => void)[]>();

  /** Work that is called off while it waits leaves the line, and fails with the signal's reason. */
  async take<Result>(party: string, work: () => Promise<Result>, signal?: AbortSignal) {
    await this.wait(party, signal);
    try {
      return await work();
    } finally {
      this.pass(party);
    }
  }

  private wait(party: string, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const idle = this.lines.size === 0;
    const line = this.lines.get(party) ?? [];
    this.lines.set(party, line);
    return new Promise((resolve, reject) => {
      const start = () => {
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      const leave = () => {
        line.splice(line.indexOf(start), 1);
        if (line.length === 0) this.lines.delete(party);
        reject(signal?.reason as Error);
      };
      signal?.addEventListener('abort', leave, { once: true });
      line.push(start);
      if (idle) start();
    });
  }

  private pass(party: string): void {
    const line = this.lines.get(party) ?? [];
    line.shift();
    this.lines.delete(party);
    if (line.length > 0) this.lines.set(party, line);
    const [next] = this.lines.values();
    next?.[0]?.();
  }
}
