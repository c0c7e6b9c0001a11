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
    const request = clientFor(url).request(url, { method: 'POST', headers, signal, timeout: CONNECT_TIMEOUT_MS })
    request.on('timeout', () => {
      if (!isConnected(request.socket)) request.destroy(new Error('ETIMEDOUT'))
    })
    request.on('response', resolve).on('error', reject).end(body)
  })
}

function isConnected(socket: Socket | null): boolean {
  return socket !== null && !socket.connecting && !('authorized' in socket && !socket.authorized)
}
