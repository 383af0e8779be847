/** Asks for one thing at a time, and then only for the latest, so that a drag builds up no queue. */
export class Latest {
  #wanted = "";
  #asked = "";
  #busy = false;
  #work = async () => {};

  /** Whether nothing that was wanted is still to come. */
  get isAnswered() {
    return !this.#busy;
  }

  /** @type {(key: string, work: () => Promise<void>) => Promise<void>} */
  async want(key, work) {
    [this.#wanted, this.#work] = [key, work];
    if (this.#busy) return;
    this.#busy = true;
    while (this.#asked !== this.#wanted) {
      this.#asked = this.#wanted;
      // The analysis reports whatever is wrong with the puzzle, or with Python.
      await this.#work().catch(() => {});
    }
    this.#busy = false;
  }

  forget() {
    this.#asked = "";
  }
}
