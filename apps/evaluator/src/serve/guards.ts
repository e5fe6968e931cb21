import { createHash, timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";
import { ChalkmarkError } from "@chalkmark/internal";
import type { Context, MiddlewareHandler, Next } from "hono";

/** Whether a host name or address, without a port, can only mean this machine. */
export function isLoopback(host: string): boolean {
  const name = host.toLowerCase();
  return ["localhost", "::1", "[::1]"].includes(name) || (isIPv4(name) && name.startsWith("127."));
}

/**
 * Any web page can make its visitor's browser call a loopback server: openly, which `Origin`
 * shows, or by pointing its own name at 127.0.0.1, which `Host` shows. Any port is allowed in
 * `Host`, for tunnels.
 */
export function refuseForeign(): MiddlewareHandler {
  return async (context: Context, next: Next): Promise<void> => {
    const host = context.req.header("host") ?? "";
    if (!isLoopback(host.replace(/:\d+$/, ""))) {
      throw new ChalkmarkError("foreign-host", "Address this server as localhost or 127.0.0.1.");
    }
    const origin = context.req.header("origin");
    if (origin !== undefined && origin !== `http://${host}`) {
      throw new ChalkmarkError("foreign-origin", "Other sites' pages may not call this server.");
    }
    await next();
  };
}

export function requireToken(token: string): MiddlewareHandler {
  return async (context: Context, next: Next): Promise<void> => {
    const given = /^Bearer +(.+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (given === undefined || !timingSafeEqual(digest(given), digest(token))) {
      context.header("www-authenticate", "Bearer");
      const problem = given === undefined ? "This server needs its token" : "The token is wrong";
      throw new ChalkmarkError("unauthorised", `${problem} (Authorization: Bearer TOKEN).`);
    }
    await next();
  };
}

/** Each request under way holds its body in memory, so their number is bounded. */
export function limitPending(limit: number): MiddlewareHandler {
  let pending = 0;
  return async (context: Context, next: Next): Promise<void> => {
    if (pending >= limit) {
      context.header("retry-after", "1");
      throw new ChalkmarkError("busy", `${limit} requests are under way. Try again shortly.`);
    }
    pending++;
    try {
      await next();
    } finally {
      pending--;
    }
  };
}

/** Digests are of one length, which a comparison in constant time needs. */
function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
