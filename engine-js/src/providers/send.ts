import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { clientFor } from '../http.ts'
import { CONNECT_TIMEOUT_MS } from './limits.ts'

/** Posts `body`, and resolves when the response's headers have come. It follows no redirect. */
export function send(
  url: URL,
  headers: Record<string, string>,
  body: string,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    // The timeout is for a proxy's tunnel. The socket's own clock would start again while the body waits to be sent.
    const request = clientFor(url).request(url, { method: 'POST', headers, signal, timeout: CONNECT_TIMEOUT_MS })
    const deadline = setTimeout(() => {
      if (!isConnected(request.socket)) request.destroy(new Error('ETIMEDOUT'))
    }, CONNECT_TIMEOUT_MS)
    request.on('close', () => clearTimeout(deadline))
    request.on('response', resolve).on('error', reject).end(body)
  })
}

function isConnected(socket: Socket | null): boolean {
  return socket !== null && !socket.connecting && !('authorized' in socket && !socket.authorized)
}
