import { once } from "node:events";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { type EndpointFlags, listen, servingEndpoint, urlsOf } from "../online/http/listening.ts";
import { textReply } from "../online/http/reply.ts";
import { router } from "../online/http/router.ts";
import { loadSite } from "../online/http/site.ts";
import { orFail } from "./failure.ts";
import { printLines, warn } from "./print.ts";

export async function serve(flags: EndpointFlags): Promise<void> {
  const endpoint = orFail(servingEndpoint(flags, process.env.PORT));
  const routes = loadSite(join(__dirname, "site")).set("/healthz", textReply(200, "ok"));
  const server = createServer(router(routes, (error) => warn(String(error))));
  const [own, ...others] = urlsOf(orFail(await listen(server, endpoint)), networkInterfaces());
  printLines([`Parlor is at ${own}`, ...others.map((url) => `On your network: ${url}`)]);
  await once(process, "SIGTERM");
  server.close();
  server.closeAllConnections();
}
