import { cardsKit } from "./cards.ts";
import { worldKit } from "./world.ts";

export const KITS = [worldKit, cardsKit];
