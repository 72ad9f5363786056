import { lastStep, type Recording } from "./recording";

export const speeds = [0.5, 1, 2, 4, 16];

const stepTime = 480; // in milliseconds, at speed 1
const solutionTime = 900; // the least, so that a solution is seen at any speed

/** Keeps the current step, and moves it along while playing. */
export class Transport {
  step = 0;
  playing = false;
  private speed = 1;
  private timer = 0;

  constructor(
    private readonly recording: Recording,
    private readonly changed: () => void,
  ) {}

  /** Stops playing, and goes to a step. */
  go(step: number): void {
    this.playing = false;
    this.move(step);
  }

  by(steps: number): void {
    this.go(this.step + steps);
  }

  pause(): void {
    if (this.playing) this.by(0);
  }

  /** Plays or pauses. At the end, it plays from the start. */
  toggle(): void {
    this.playing = !this.playing;
    if (!this.playing) this.move(this.step);
    else this.move(this.step === lastStep(this.recording) ? 0 : this.step + 1);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.move(this.step);
  }

  private move(step: number): void {
    clearTimeout(this.timer);
    const last = lastStep(this.recording);
    this.step = Math.max(0, Math.min(last, step));
    this.playing &&= this.step < last;
    if (this.playing) {
      const least = this.recording.tree.solutions.includes(this.step) ? solutionTime : 0;
      this.timer = setTimeout(() => this.move(this.step + 1), Math.max(stepTime / this.speed, least));
    }
    this.changed();
  }
}
