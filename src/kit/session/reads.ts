import { keepPreviousData, skipToken, type UseQueryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import type { RowQuery } from "../../campaign/host/rows.ts";
import { PICTURES } from "../../world/records.ts";
import type { Picture, Story } from "../../world/schema.ts";
import { type Session, useSession, useSnapshot } from "./session.ts";

/** Comparing a large answer with the last would cost more than drawing it. */
const UNCHANGING = { staleTime: Number.POSITIVE_INFINITY, structuralSharing: false };

/**
 * Reads from the host, and again after every change. `key` holds all that the answer depends on besides the campaign.
 * The last answer stays on screen meanwhile, so a component whose old answer would be wrong for a new key must be
 * remounted. With no `read` it gives nothing.
 */
export function useRead<T>(
  key: readonly unknown[],
  read: ((session: Session) => Promise<T>) | undefined,
  options?: Pick<UseQueryOptions<T | null>, "meta" | "enabled" | "placeholderData">,
) {
  const session = useSession();
  const { revision, stamp } = useSnapshot();
  // Having no `read` is cached as null, or the answer from before it would be shown again afterwards.
  const asked = read
    ? { queryKey: [...key, revision, stamp], queryFn: () => read(session) }
    : { queryKey: [], queryFn: () => null, initialData: null };
  const client = useQueryClient();
  // `useQuery` alone asks once the page is drawn, and the server would be idle until then.
  if (read && options?.enabled !== false && !client.getQueryState(asked.queryKey))
    client.query<T | null>({ ...asked, ...UNCHANGING, meta: options?.meta }).catch(() => {});
  const { data, isError } = useQuery<T | null>({
    ...asked,
    placeholderData: keepPreviousData,
    ...UNCHANGING,
    ...options,
  });
  return { data: data ?? undefined, isError };
}

export const useStories = (query: Omit<RowQuery, "kind"> | undefined): Story[] | undefined =>
  useRead(["stories", query], query && ((session) => session.chronicle(query))).data;

/** The picture's URL. It is fetched once, and not with every command: it can be megabytes. */
export function usePicture(id: string | null): string | undefined {
  const { host } = useSession();
  const read = async (id: string) => (await host.rows({ kind: PICTURES.name, id })) as Picture[];
  return useQuery({ queryKey: ["picture", id], queryFn: id ? () => read(id) : skipToken, ...UNCHANGING }).data?.[0]
    ?.url;
}
