/** Hands out the numbers that are waiting in rising sweeps, so each change goes far at little cost. */
export class Worklist {
  private readonly waiting: Uint8Array;
  private position = -1;
  /** How many wait beyond `position`, and how many for the next sweep. */
  private ahead = 0;
  private behind = 0;
  private firstBehind = Infinity;

  constructor(size: number) {
    this.waiting = new Uint8Array(size);
  }

  add(item: number): void {
    if (this.waiting[item]) return;
    this.waiting[item] = 1;
    if (item > this.position) {
      this.ahead++;
    } else {
      this.behind++;
      this.firstBehind = Math.min(this.firstBehind, item);
    }
  }

  take(): number | undefined {
    if (this.ahead === 0) {
      if (this.behind === 0) return undefined;
      this.position = this.firstBehind - 1;
      this.ahead = this.behind;
      this.behind = 0;
      this.firstBehind = Infinity;
    }
    this.position = this.waiting.indexOf(1, this.position + 1);
    this.waiting[this.position] = 0;
    this.ahead--;
    return this.position;
  }
}
