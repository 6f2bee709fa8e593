/** A body crosses between the processes in pieces, and then its message. Whole, a backup would hold up the server. */

type Piece = Uint8Array<ArrayBuffer>;

export interface WithBody {
  body: Piece[];
}

const PIECE_BYTES = 1_000_000;

type Send = (message: object, sent: (error: Error | null) => void) => unknown;

export async function sendInPieces(send: Send, { body, ...message }: WithBody): Promise<void> {
  const sendOne = (each: object) =>
    new Promise<void>((resolve, reject) => send(each, (error) => (error ? reject(error) : resolve())));
  for (const part of body)
    for (let at = 0; at < part.length; at += PIECE_BYTES) await sendOne(part.subarray(at, at + PIECE_BYTES));
  await sendOne(message);
}

/** Returns the listener for a process's messages, which calls `onWhole` with each that is put together again. */
export function joiningPieces<T extends WithBody>(onWhole: (message: T) => void): (part: unknown) => void {
  const body: Piece[] = [];
  return (part) => {
    if (part instanceof Uint8Array) body.push(part as Piece);
    else onWhole({ ...(part as T), body: body.splice(0) });
  };
}
