import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  CallToolResultSchema,
  ListToolsResultSchema,
  McpError,
  ToolListChangedNotificationSchema,
  type CallToolResult,
} from '@modelcontextprotocol/sdk/types.js'
import { VERSION } from '../../version.ts'
import { unlessAborted } from '../../waiting.ts'
import type { McpServer } from '../../wire/shapes.ts'
import { MAX_QUOTED } from '../sentence.ts'
import type { Listed } from './catalogue.ts'
import { explained, TIMED_OUT } from './failure.ts'

const CONNECT_MS = 20_000
const CALL_MS = 120_000
const MAX_TOOLS = 256
const MAX_DESCRIPTION = 2000

const STOPPED = 'The call was stopped before the server answered. Check whether it had already acted.'

/** One live session with a server. Its errors are sentences that hold none of the server's secrets. */
export class Connection {
  isOpen = true
  onToolsChanged: () => void = () => {}
  private readonly server: McpServer
  private readonly client = new Client({ name: 'handset', version: VERSION })
  private lastOutput = ''

  constructor(server: McpServer) {
    this.server = server
    Object.assign(this.client, { onclose: () => (this.isOpen = false) })
    this.client.setNotificationHandler(ToolListChangedNotificationSchema, () => this.onToolsChanged())
  }

  async open(): Promise<Listed[]> {
    try {
      const listed = this.client.connect(this.transport()).then(() => this.list())
      // The SDK's own limit covers only the first request, and not the notification that follows it.
      return await unlessAborted(listed, AbortSignal.timeout(CONNECT_MS), TIMED_OUT)
    } catch (error) {
      void this.close()
      throw explained(error, this.server, this.lastOutput)
    }
  }

  async list(): Promise<Listed[]> {
    if (this.client.getServerCapabilities()?.tools === undefined) return []
    const tools = new Map<string, Listed>()
    let cursor: string | undefined
    for (let page = 0; page < MAX_TOOLS && tools.size <= MAX_TOOLS; page++) {
      // Not listTools, which compiles every output schema and fails on one that it cannot.
      const listed = await this.client.request({ method: 'tools/list', params: { cursor } }, ListToolsResultSchema)
      for (const { name, description, inputSchema, execution } of listed.tools) {
        if (execution?.taskSupport === 'required') continue
        tools.set(name, { name, description: description?.slice(0, MAX_DESCRIPTION), inputSchema })
      }
      // Some servers end with an empty cursor instead of none.
      cursor = listed.nextCursor
      if (!cursor && tools.size <= MAX_TOOLS) return [...tools.values()]
    }
    throw new Error(`it lists over ${MAX_TOOLS} tools, which is the limit`)
  }

  /** Undefined if the server has ended the session, in which case it did not run the call. */
  async call(name: string, args: unknown, signal: AbortSignal): Promise<CallToolResult | undefined> {
    const params = { name, arguments: args as Record<string, unknown> }
    try {
      return await this.client.request({ method: 'tools/call', params }, CallToolResultSchema, {
        signal,
        timeout: CALL_MS,
      })
    } catch (error) {
      if (signal.aborted) throw new Error(STOPPED, { cause: error })
      const isNotFound = error instanceof StreamableHTTPError && error.code === 404
      const hasExpired = isNotFound && this.client.transport?.sessionId !== undefined
      // Not every restarted server says that it has forgotten the session, so the next call opens a new one.
      if (this.server.url && !(error instanceof McpError)) void this.close()
      if (hasExpired) return undefined
      throw explained(error, this.server, this.lastOutput)
    }
  }

  async close(): Promise<void> {
    this.isOpen = false
    await this.client.close()
  }

  private transport(): Transport {
    const { url, headers, command = '', args, env, cwd } = this.server
    // A redirect would carry the headers to a server that the user never named.
    if (url) return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers, redirect: 'error' } })
    const transport = new StdioClientTransport({
      command: command === 'node' ? process.execPath : command,
      args,
      // The engine's own holds no key, and has what Node needs on this platform.
      env: { ...(process.env as Record<string, string>), ...env },
      cwd,
      stderr: 'pipe',
    })
    transport.stderr?.on('data', data => (this.lastOutput = `${this.lastOutput}${data}`.slice(-10 * MAX_QUOTED)))
    return transport
  }
}
