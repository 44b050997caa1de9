const VOLUME = 0.04;

/** Plays the square waves of the old machines. */
export class Speaker {
  isOn = true;
  #context: AudioContext | undefined;

  play(hertz: number, milliseconds: number): void {
    // A browser would save up the tones that come before the first key or click.
    if (!this.isOn || navigator.userActivation?.hasBeenActive === false) return;
    const context = (this.#context ??= new AudioContext());
    const frequency = Math.min(hertz, context.sampleRate / 2);
    const tone = new OscillatorNode(context, { type: "square", frequency });
    tone.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
    tone.start();
    tone.stop(context.currentTime + milliseconds / 1000);
  }

  silence(): void {
    void this.#context?.close();
    this.#context = undefined;
  }
}
