import { expose } from "comlink";
import { Trials } from "../../campaign/forecast/trials.ts";
import { RULESETS } from "../../rulesets/index.ts";

// Puts the rules in this one file. On demand they come in three rounds of requests, and run a fifth slower.
import.meta.glob("../../rulesets/*/{rules/index,autopilot/simulation}.ts", { eager: true });

expose(new Trials(RULESETS));
