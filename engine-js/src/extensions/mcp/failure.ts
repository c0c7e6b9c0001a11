import { StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js'
import type { McpServer } from '../../wire/shapes.ts'
import { sentenceEnd } from '../sentence.ts'

// The SDK's own errors. Servers use both codes for theirs too, so only the whole message tells them apart.
export const TIMED_OUT = new McpError(ErrorCode.RequestTimeout, 'Request timed out')
const CLOSED = new McpError(ErrorCode.ConnectionClosed, 'Connection closed')

const MIN_SECRET_CHARS = 8

/** A sentence that holds none of the server's secrets. `lastOutput` is the end of a stdio server's standard error. */
export function explained(error: unknown, server: McpServer, lastOutput: string): Error {
  const cause = secretsOf(server).reduce(
    (text, secret) => text.replaceAll(secret, '***'),
    causeOf(error, server, lastOutput),
  )
  return new Error(`The MCP server "${server.name}" failed: ${sentenceEnd(cause)}`)
}

function secretsOf({ headers = {}, env = {}, url = 'stdio:' }: McpServer): string[] {
  const values = [...Object.values(headers), ...Object.values(env)].flatMap(value => [value, ...value.split(' ')])
  return [...values, ...new URL(url).searchParams.values()].filter(value => value.length >= MIN_SECRET_CHARS)
}

function causeOf(error: unknown, { command }: McpServer, lastOutput: string): string {
  const { code, message, cause } = error as Error & { code?: unknown }
  if (code === 'ENOENT') return `there is no program ${command}, or its folder is missing`
  if (message === TIMED_OUT.message) return 'it did not answer in time'
  if (message === CLOSED.message || code === 'EPIPE') {
    return `it ended. ${/^\w*Error\b.*$/m.exec(lastOutput)?.[0] ?? lastOutput.trim().split('\n').at(-1)}`
  }
  if (error instanceof StreamableHTTPError) {
    if (code === 401 || code === 403) return `it refused the key (HTTP ${code}). Check its headers; there is no OAuth`
    if (code === 404 || code === 405) return `HTTP ${code}. Check the URL; servers with only SSE are not supported`
    // The SDK's code for a reply of the wrong type, such as a web page.
    if (code === -1) return `it does not answer as an MCP server does. Check the URL. ${message}`
    return `HTTP ${code}, ${message}`
  }
  return cause instanceof Error ? `it could not be reached (${cause.message || String(cause)})` : message
}
