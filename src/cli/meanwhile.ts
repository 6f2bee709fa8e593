#!/usr/bin/env node
import { serve } from "../server/serve.ts";

console.log((await serve({ folder: process.argv[3] ?? ".", port: Number(process.argv[5]) })).link);
