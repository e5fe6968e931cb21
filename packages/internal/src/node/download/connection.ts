import { messageOf } from "../../errors.ts";

/** How to reach a server. */
export interface Connection {
  /** Takes the place of our client, with its proxies, time limits and retries. */
  fetch?: typeof fetch;
  /** A redirect to another origin drops `authorization`. */
  headers?: Record<string, string>;
  /** How long the server may send nothing. */
  timeoutSeconds?: number;
  /** How often to ask again after a 429, a 5xx or a dropped connection. */
  retries?: number;
  signal?: AbortSignal;
}

/** Why a file did not arrive. Its message is a clause, for the caller's own error to quote. */
export class DownloadError extends Error {
  /** `damaged` is a body that is not the file. `broken` is one that stopped, and can be resumed. */
  readonly kind: "unreachable" | "broken" | "damaged";
  readonly status: number | undefined;

  constructor(
    kind: DownloadError["kind"],
    reason: string,
    details: ErrorOptions & { status?: number } = {},
  ) {
    super(reason, details);
    this.kind = kind;
    this.status = details.status;
  }
}

/** A machine with no network, or a wrong address, fails at once: those codes are not here. */
const PASSING_FAULTS: readonly string[] = [
  "ECONNRESET",
  "EPIPE",
  "ETIMEDOUT",
  "UND_ERR_SOCKET",
  "UND_ERR_CONNECT_TIMEOUT",
];
const STALLED: RegExp = /^UND_ERR_(HEADERS|BODY)_TIMEOUT$/;
const UNTRUSTED: RegExp = /CERT|UNABLE_TO_VERIFY/;
/** A timer set for longer would fire at once. */
const LONGEST_MS: number = 2 ** 31 - 1;

/** The status and headers for an address, without following a redirect. */
export function head(url: string, connection: Connection): Promise<Response> {
  return request(
    url,
    { method: "HEAD", redirect: "manual" },
    connection,
    async (response) => response,
  );
}

/** Makes a request, which lasts until `use` is done with the response. */
export async function request<Result>(
  url: string,
  init: Pick<RequestInit, "method" | "redirect"> & { headers?: Record<string, string> },
  connection: Connection,
  use: (response: Response) => Promise<Result>,
): Promise<Result> {
  const finished = new AbortController();
  const signal = AbortSignal.any([
    finished.signal,
    ...(connection.signal ? [connection.signal] : []),
  ]);
  const headers = { "accept-encoding": "identity", ...connection.headers, ...init.headers };
  try {
    const send =
      connection.fetch ?? (await client(connection, init.method === "HEAD", finished.signal));
    const response = await send(url, { ...init, headers, signal }).catch((cause: unknown) => {
      throw networkFault("unreachable", cause);
    });
    return await use(response);
  } catch (error) {
    connection.signal?.throwIfAborted();
    throw error;
  } finally {
    finished.abort();
  }
}

/** `fetch` says only "fetch failed", and keeps the reason at the end of a chain of causes. */
export function networkFault(kind: DownloadError["kind"], cause: unknown): DownloadError {
  let root = cause as Error & { code?: unknown; statusCode?: number };
  while (root.cause instanceof Error) root = root.cause;
  const [code, status] = [String(root.code), root.statusCode];
  if (STALLED.test(code))
    return new DownloadError("broken", "the server stopped sending", { cause });
  if (kind === "unreachable" && status)
    return new DownloadError(kind, `HTTP ${status}`, { cause, status });
  const advice = UNTRUSTED.test(code)
    ? "; if a proxy signs this network's traffic, set NODE_EXTRA_CA_CERTS to a file with its certificate"
    : "";
  return new DownloadError(kind, (messageOf(root) || code) + advice, { cause });
}

/** Loaded on first use, since a cached model needs none of it. */
async function client(
  { timeoutSeconds = 20, retries = 5 }: Connection,
  isHead: boolean,
  finished: AbortSignal,
): Promise<typeof fetch> {
  const { EnvHttpProxyAgent, Pool, RetryAgent, fetch: send } = await import("undici");
  const timeout = Math.min(Math.ceil(timeoutSeconds * 1000), LONGEST_MS);
  // undici gives its own time limits to a client that speaks to a proxy, unless we build it.
  const factory = (origin: string | URL, options: object): InstanceType<typeof Pool> =>
    new Pool(origin, { ...options, headersTimeout: timeout, bodyTimeout: timeout });
  try {
    // Proxies commonly open tunnels to port 443 only, so plain HTTP goes through them as a request.
    const proxied = new EnvHttpProxyAgent({ factory, clientFactory: factory, proxyTunnel: false });
    const dispatcher = new RetryAgent(proxied, {
      maxRetries: retries,
      minTimeout: 250,
      maxTimeout: 60_000,
      // `download` itself starts a stalled file again.
      errorCodes: [...PASSING_FAULTS, ...(isHead ? ["UND_ERR_HEADERS_TIMEOUT"] : [])],
    });
    finished.addEventListener("abort", () => void proxied.destroy());
    return ((url: string, init: object) =>
      send(url, { ...init, dispatcher })) as unknown as typeof fetch;
  } catch (cause) {
    const reason = "HTTP_PROXY or HTTPS_PROXY is not an address such as http://proxy.example:8080";
    throw new DownloadError("unreachable", reason, { cause });
  }
}
