/** What a command has opened, to close in the reverse order however the command ends. */
export class Cleanup {
  private readonly steps: (() => Promise<unknown>)[] = [];

  add(step: () => Promise<unknown>): void {
    this.steps.push(step);
  }

  async run(): Promise<void> {
    const step = this.steps.pop();
    if (step) await step().finally(() => this.run());
  }
}
