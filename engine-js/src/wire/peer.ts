import type { Writable } from 'node:stream'
import * as z from 'zod'
import { FRAME_LIMIT, lines, MAX_FRAME_BYTES, OVERSIZED } from './lines.ts'

export const RpcCode = {
  parse: -32700,
  invalidRequest: -32600,
  unknownMethod: -32601,
  invalidParams: -32602,
  failed: -32603,
  noSuchSession: -32001,
} as const

export class RpcError extends Error {
  readonly code: number

  constructor(code: number, message: string) {
    super(message)
    this.code = code
  }
}

export interface Receiver {
  request(method: string, params: unknown): Promise<unknown>
  notification(method: string, params: unknown): void
}

const Frame = z.object({
  id: z.union([z.string(), z.number()]).nullish(),
  method: z.string().optional(),
  params: z.unknown().optional(),
  result: z.unknown().optional(),
  error: z.object({ code: z.number(), message: z.string() }).optional(),
})
type Frame = z.infer<typeof Frame>

/** Newline-delimited JSON-RPC 2.0 in both directions. A bad frame is answered with an error and costs only itself. */
export class Peer {
  private readonly output: Writable
  private readonly pending = new Map<Frame['id'], PromiseWithResolvers<unknown>>()
  private readonly answering = new Set<Promise<void>>()
  private nextId = 1
  private closed = false

  constructor(output: Writable) {
    this.output = output
  }

  /** Serves until the input ends. */
  async listen(input: AsyncIterable<Buffer>, receiver: Receiver): Promise<void> {
    try {
      for await (const line of lines(input)) {
        if (line === OVERSIZED) this.refuse(null, RpcCode.invalidRequest, `A frame is larger than ${FRAME_LIMIT}.`)
        else if (line.trim() !== '') this.receive(line, receiver)
      }
    } finally {
      this.closed = true
      for (const waiter of this.pending.values()) waiter.reject(hostGone())
    }
  }

  async request(method: string, params: unknown, signal?: AbortSignal): Promise<unknown> {
    if (this.closed) throw hostGone()
    const id = `engine-${this.nextId++}`
    const waiter = Promise.withResolvers<unknown>()
    // dsh aborts with plain objects, which would reach the model as "[object Object]".
    const abort = (): void => waiter.reject(new Error(`${method} was cancelled.`))
    this.pending.set(id, waiter)
    signal?.addEventListener('abort', abort)
    try {
      if (signal?.aborted) abort()
      else this.write({ id, method, params })
      return await waiter.promise
    } finally {
      this.pending.delete(id)
      signal?.removeEventListener('abort', abort)
    }
  }

  notify(method: string, params: unknown): void {
    this.write({ method, params })
  }

  /** Resolves once every request received so far is answered and written out. */
  async drain(): Promise<void> {
    await Promise.all(this.answering)
    await new Promise(resolve => this.output.write('', resolve))
  }

  private receive(line: string, receiver: Receiver): void {
    let json: unknown
    try {
      json = JSON.parse(line)
    } catch {
      // The parser's message quotes the frame, which may hold a key.
      return this.refuse(null, RpcCode.parse, 'A frame is not valid JSON.')
    }
    const { id, method, params, result, error } = Frame.safeParse(json).data ?? {}
    const hasId = id !== undefined && id !== null
    if (method !== undefined && hasId) {
      const answer = this.answer(id, () => receiver.request(method, params ?? {}))
      this.answering.add(answer)
      void answer.finally(() => this.answering.delete(answer))
    } else if (method !== undefined) receiver.notification(method, params ?? {})
    else if (error !== undefined) this.pending.get(id)?.reject(new RpcError(error.code, error.message))
    else if (hasId && result !== undefined) this.pending.get(id)?.resolve(result)
    else this.refuse(id ?? null, RpcCode.invalidRequest, 'A frame is not a JSON-RPC request, notification or reply.')
  }

  private async answer(id: Frame['id'], work: () => Promise<unknown>): Promise<void> {
    try {
      this.write({ id, result: await work() })
    } catch (error) {
      const code = error instanceof RpcError ? error.code : RpcCode.failed
      this.refuse(id, code, error instanceof Error ? error.message : String(error))
    }
  }

  private refuse(id: Frame['id'], code: number, message: string): void {
    this.write({ id, error: { code, message } })
  }

  private write(frame: Frame): void {
    const line = JSON.stringify({ jsonrpc: '2.0', ...frame })
    if (Buffer.byteLength(line) > MAX_FRAME_BYTES) {
      throw new Error(`${frame.method ?? 'The reply'} is larger than ${FRAME_LIMIT}.`)
    }
    // Events come in bursts, and each write wakes the host.
    this.output.cork()
    this.output.write(`${line}\n`)
    process.nextTick(() => this.output.uncork())
  }
}

function hostGone(): Error {
  return new Error('The host closed the connection.')
}
