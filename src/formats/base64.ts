import { strFromU8 } from "fflate";

export const base64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));
