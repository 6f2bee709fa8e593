/** The other half of `program.ts`. */
import { createRequire } from "node:module";
import { workerData } from "node:worker_threads";

const require = createRequire(import.meta.url);
const { main } = require("../dist/node/program.js");
const { serve } = require("../dist/node/serve.js");
const { port, replies } = workerData;

let printed = { out: "", err: "" };
for (const [name, stream] of Object.entries({ out: process.stdout, err: process.stderr })) {
  stream.write = (text) => {
    printed[name] += text;
  };
}

let server;

/** Each gives an exit code, or none. */
const JOBS = {
  run: main,
  async serve([folder, port]) {
    server = await serve({ folder, port: Number(port), warmUp: false, warn: () => {} });
    printed.out = server.link;
  },
  stop: () => server.close(),
};

function reply(code = 0) {
  port.postMessage({ code, ...printed });
  printed = { out: "", err: "" };
  Atomics.add(replies, 0, 1);
  Atomics.notify(replies, 0);
}

function noteFault(error) {
  printed.err += `Meanwhile hit a fault of its own: ${error.stack}\n`;
}

port.on("message", ([job, args]) => JOBS[job](args).catch(noteFault).then(reply));

// The test hears of it with the next reply.
process.on("uncaughtException", noteFault);
