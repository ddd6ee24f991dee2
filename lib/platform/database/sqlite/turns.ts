/** Lets one holder at a time use a connection, in the order in which they asked. */
export class Turns {
  private isTaken = false;
  private readonly waiting: (() => void)[] = [];

  take(): Promise<void> {
    if (this.isTaken) return new Promise((resolve) => this.waiting.push(resolve));
    this.isTaken = true;
    return Promise.resolve();
  }

  passOn(): void {
    const next = this.waiting.shift();
    if (next) next();
    else this.isTaken = false;
  }
}
