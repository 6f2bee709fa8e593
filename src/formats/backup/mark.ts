export const KIND = "meanwhile-backup";

/** The mark is sought anywhere, for a JSON tool may have put the keys in another order. */
export const isBackup = (text: string): boolean =>
  /^\s*\{/.test(text) && new RegExp(`"kind"\\s*:\\s*"${KIND}"`).test(text);
