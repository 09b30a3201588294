import { api, keepTrying, queryClient, refreshAll, SESSION_KEY } from '@hearth/web';

async function goOnIfReachable(): Promise<void> {
  const session = queryClient.getQueryState(SESSION_KEY);
  if (session?.status !== 'error' || session.data !== undefined) return;
  // Asked apart from the query, whose message would leave the screen at each try.
  const answer = await api.GET('/api/portal').catch(() => undefined);
  if (answer?.response.ok) await refreshAll();
}

/** A page that opened with no signal goes on by itself once there is one, and so do its unsent forms. */
export function reconnect(): void {
  keepTrying(goOnIfReachable);
}
