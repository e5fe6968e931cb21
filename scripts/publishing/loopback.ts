import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface Service {
  /** Ends in a slash. */
  url: string;
  stop(): Promise<void>;
}

/** Serves on a free port of the loopback address. */
export async function serveOnLoopback(listener: RequestListener): Promise<Service> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
