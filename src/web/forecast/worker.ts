import { expose } from "comlink";
import { Trials } from "../../campaign/forecast/trials.ts";

expose(new Trials());
