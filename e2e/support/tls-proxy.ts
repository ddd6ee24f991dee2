import { once } from "node:events";
import { request as forward, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { generate } from "selfsigned";

export interface TlsProxy {
  url: string;
  /** The server needs the proxy's address to start, so the proxy learns the server's afterwards. */
  sendTo: (serverUrl: string) => void;
  stop: () => Promise<void>;
}

/** "bare" is nginx with `proxy_pass` alone, which tells the server nothing of the browser's address. */
export type Manner = "forwarding" | "bare";

function headersFor(manner: Manner, { headers, socket }: IncomingMessage): IncomingHttpHeaders {
  const { host, ...others } = headers;
  if (manner === "bare") return others;
  return { ...others, host, "x-forwarded-proto": "https", "x-forwarded-for": socket.remoteAddress };
}

/** Ends TLS on loopback, with a certificate made for the occasion, and speaks HTTP to the server. */
export async function startTlsProxy(manner: Manner): Promise<TlsProxy> {
  const { private: key, cert } = await generate([{ name: "commonName", value: "localhost" }], {
    algorithm: "sha256",
  });
  let target: string;
  const proxy = createServer({ key, cert }, (request, response) => {
    const options = { method: request.method, path: request.url, agent: false };
    const passed = forward(
      target,
      { ...options, headers: headersFor(manner, request) },
      (answer) => {
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
      },
    );
    passed.on("error", () => response.destroy());
    response.on("close", () => passed.destroy());
    request.pipe(passed);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `https://localhost:${(proxy.address() as AddressInfo).port}`,
    sendTo: (serverUrl) => (target = serverUrl),
    async stop() {
      proxy.close().closeAllConnections();
      await once(proxy, "close");
    },
  };
}
