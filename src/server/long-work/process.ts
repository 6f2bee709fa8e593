import { type ChildProcess, fork } from "node:child_process";
import type { HandedPreview } from "../../campaign/host/local-host.ts";
import { Queue } from "../../campaign/host/queue.ts";
import { Refusal } from "../../engine/refusal.ts";
import { joiningPieces, sendInPieces, type WithBody } from "./pieces.ts";

export interface Job extends WithBody {
  folder: string;
  url: string;
  method: string;
}

export interface Answer extends WithBody {
  status: number;
  headers: [string, string][];
  /** Worked out and not yet kept. The server's own host keeps them, so that its pages hear of the change. */
  previews: { file: string; preview: HandedPreview }[];
  warnings: string[];
}

const STOPPED = "That work stopped partway, perhaps for lack of memory. No campaign was harmed.";

/**
 * A second process, which takes one job at a time and is started afresh if it dies. A thread would not do: when either
 * thread closed a campaign file, the other would lose its locks on it.
 */
export class WorkerProcess {
  private readonly queue = new Queue();
  private running: { child: ChildProcess; ended: Promise<unknown> } | undefined;
  private closed = false;

  /** `script` is the built `worker.ts`. */
  constructor(private readonly script: string) {}

  start() {
    if (this.running) return this.running;
    // With no flags of the parent's: `--input-type`, for one, would stop it from starting.
    const child = fork(this.script, { execArgv: [], serialization: "advanced" });
    const ended = new Promise((resolve) => child.once("exit", resolve).on("error", resolve)).then(() => {
      this.running = undefined;
    });
    this.running = { child, ended };
    return this.running;
  }

  run(job: Job): Promise<Answer> {
    return this.queue.add(() => {
      if (this.closed) throw new Refusal(STOPPED);
      const { child, ended } = this.start();
      return new Promise<Answer>((resolve, reject) => {
        const stopped = () => reject(new Refusal(STOPPED));
        const hear = joiningPieces<Answer>((answer) => {
          child.off("message", hear).off("exit", stopped);
          resolve(answer);
        });
        child.on("message", hear).once("exit", stopped);
        // The next job must not be given a process that is on its way out.
        sendInPieces((...args) => child.send(...args), job).catch(() => ended.then(stopped));
      });
    });
  }

  /** Any job is cut short, which leaves no half-written campaign. */
  async close(): Promise<void> {
    this.closed = true;
    this.running?.child.kill();
    await this.running?.ended;
  }
}
