import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-session'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { unlessAborted } from '../../waiting.ts'
import type { McpServer } from '../../wire/shapes.ts'
import { Catalogue, publicName, type Listed } from './catalogue.ts'
import type { Connection } from './connection.ts'
import { blocksOf } from './result.ts'

export const name = 'handset-mcp'
export const inject = ['tools', 'attachments']

/** Offers one server's tools. Only a call of one of them ever waits for the server. */
export function apply(ctx: Context, { server, home }: { server: McpServer; home: string }): void {
  const catalogue = new Catalogue(home, server.name)
  let offered: readonly Listed[] = []
  let registered: (() => void)[] = []
  let current: { connection: Connection; ready: Promise<void> } | undefined
  let isDisposed = false

  function offer(tools: readonly Listed[]): void {
    if (isDeepStrictEqual(tools, offered)) return
    offered = tools
    for (const dispose of registered) dispose()
    registered = tools.map(tool => ctx.tools.register(definition(tool)))
  }

  function take(tools: readonly Listed[]): void {
    if (isDisposed) return
    offer(tools)
    catalogue.write(tools)
  }

  async function connected(): Promise<Connection> {
    const { Connection } = await import('./connection.ts')
    if (isDisposed) throw new Error(`The MCP server "${server.name}" has been switched off.`)
    if (!current?.connection.isOpen) {
      const opening = new Connection(server)
      opening.onToolsChanged = () => void opening.list().then(take).catch(warn)
      current = { connection: opening, ready: opening.open().then(take) }
    }
    const { connection, ready } = current
    return ready.then(() => connection)
  }

  async function call(tool: string, args: unknown, signal: AbortSignal): Promise<CallToolResult> {
    const attempt = async (): Promise<CallToolResult | undefined> => {
      // Stop must not wait for a server that is still starting.
      const stopped = new Error('The call was stopped before it reached the server.')
      return (await unlessAborted(connected(), signal, stopped)).call(tool, args, signal)
    }
    const result = (await attempt()) ?? (await attempt())
    if (result === undefined) throw new Error(`The MCP server "${server.name}" failed: it forgets each new session.`)
    return result
  }

  function definition(tool: Listed): ToolDefinition {
    return {
      name: publicName(server.name, tool.name),
      description: tool.description ?? '',
      parameters: tool.inputSchema,
      output: { schema: { type: 'array' }, render: (_args, blocks) => blocks as unknown as ContentBlock[] },
      execute: async (args, { signal }) => blocksOf(await call(tool.name, args, signal), ctx.attachments),
    }
  }

  function warn(error: Error): void {
    if (!isDisposed) console.error(`[${name}] ${error.message}`)
  }

  ctx.effect(() => async () => {
    isDisposed = true
    await current?.connection.close()
  })
  // The host tests a server in another engine, which may put tools on record that this one has not seen.
  ctx.on('session/event', (_session, event) => {
    if (event.type === 'turn/start') offer(catalogue.read() ?? offered)
  })
  const known = catalogue.read()
  if (known === undefined) connected().catch(warn)
  else offer(known)
}
