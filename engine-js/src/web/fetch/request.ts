import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'
import { clientFor } from '../../http.ts'
import { hostOf, portOf } from './destination.ts'

function getFrom(address: string, url: URL, userAgent: string, signal: AbortSignal): Promise<IncomingMessage> {
  const options = {
    // The checked address, not the name: a second lookup could give a different answer.
    host: address,
    port: portOf(url),
    path: url.pathname + url.search,
    headers: {
      host: url.host,
      'user-agent': userAgent,
      accept: 'text/html, text/*;q=0.9, application/json;q=0.9, */*;q=0.1',
      'accept-encoding': 'gzip, br',
    },
    signal,
  }
  return new Promise((resolve, reject) => {
    // With --use-env-proxy the global agent tunnels HTTPS to that same address. For plain HTTP it would hand the
    // proxy the name to look up again, so plain HTTP takes an agent of its own and goes direct.
    const route = url.protocol === 'https:' ? { servername: isIP(hostOf(url)) ? '' : hostOf(url) } : { agent: false }
    clientFor(url)
      .get({ ...options, ...route }, resolve)
      .on('error', reject)
  })
}

/** Sends a GET to the first of `addresses` that answers. */
export async function get(
  url: URL,
  addresses: readonly string[],
  userAgent: string,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  let failure: unknown
  for (const address of addresses) {
    signal.throwIfAborted()
    try {
      return await getFrom(address, url, userAgent, signal)
    } catch (error) {
      failure = error
    }
  }
  throw failure
}
