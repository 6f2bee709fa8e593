/**
 * The built command line and its server, in a thread that all of a worker's tests share. Starting Node and loading the rules
 * again for each would take longer than the tests do.
 */
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

const PATIENCE_MS = 120_000;

export class Program {
  private readonly channel = new MessageChannel();
  private readonly replies = new Int32Array(new SharedArrayBuffer(4));
  private readonly thread = new Worker(new URL("program-thread.js", import.meta.url), {
    workerData: { port: this.channel.port2, replies: this.replies },
    transferList: [this.channel.port2],
    env: { ...process.env, MEANWHILE_CAMPAIGN: "" },
    execArgv: [],
  });

  /** Waits for the job, and returns what it printed. Throws if it failed. */
  ask(job: "run" | "serve" | "stop", args: string[] = []): string {
    const before = Atomics.load(this.replies, 0);
    this.channel.port1.postMessage([job, args]);
    if (Atomics.wait(this.replies, 0, before, PATIENCE_MS) === "timed-out") throw new Error(`No end to ${job} ${args}`);
    const { code, out, err } = receiveMessageOnPort(this.channel.port1).message;
    if (code !== 0 || err.includes("fault of its own")) throw new Error(`meanwhile ${args.join(" ")}\n${err}${out}`);
    return out;
  }

  close() {
    return this.thread.terminate();
  }
}
