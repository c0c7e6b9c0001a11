import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-tools'
import type { Row } from '../../runtime.ts'
import { unlessAborted } from '../../waiting.ts'
import { sentenceEnd } from '../sentence.ts'
import { shareModules } from './hooks.ts'

const LOAD_MS = 10_000
const TOO_SLOW = `it took over ${LOAD_MS / 1000} s`
const ACTIVE = 2
const STACK_FRAMES = 50

/**
 * The installed dsh plugins. What goes wrong is written beside them, where the host reads it, because the engine may
 * not live to tell it: `ID/suspended` holds a reason, and `boots` has a mark for each load that never finished.
 */
export class Plugins {
  private readonly ctx: Context
  private readonly folder: string
  private readonly mounted = new Map<string, Fiber[]>()

  constructor(ctx: Context, folder: string) {
    this.ctx = ctx
    // Node names modules by their real paths.
    this.folder = realpathSync(folder)
    shareModules(this.folder)
    Error.stackTraceLimit = STACK_FRAMES
    process.on('uncaughtExceptionMonitor', error =>
      this.blame(inspect(error), `It crashed the engine: ${lineOf(error)}`),
    )
    process.on('exit', () => this.blame(inspect(new Error()), 'It ended the engine.'))
  }

  async update(ids: readonly string[]): Promise<void> {
    for (const id of this.mounted.keys()) if (!ids.includes(id)) await this.unload(id)
    const added = ids.filter(id => !this.mounted.has(id))
    if (added.length === 0) return
    const boots = join(this.folder, 'boots')
    writeFileSync(boots, `${existsSync(boots) ? readFileSync(boots, 'utf8') : ''}x`)
    for (const id of added) await this.load(id).catch(error => this.suspend(id, lineOf(error)))
    rmSync(boots, { force: true })
  }

  /** Returns the names of the tools that it adds. One that fails leaves nothing mounted. */
  async load(id: string): Promise<string[]> {
    const tools = (): string[] => this.ctx.tools.schemas().map(tool => tool.name)
    const before = tools()
    const fibers: Fiber[] = []
    this.mounted.set(id, fibers)
    try {
      await unlessAborted(this.mount(id, fibers), AbortSignal.timeout(LOAD_MS), new Error(TOO_SLOW))
      return tools().filter(tool => !before.includes(tool))
    } catch (error) {
      void this.unload(id)
      throw new Error(`It did not load: ${lineOf(error).replaceAll(`${this.folder}/${id}/node_modules/`, '')}`, {
        cause: error,
      })
    }
  }

  private async mount(id: string, fibers: Fiber[]): Promise<void> {
    const entry = pathToFileURL(join(this.folder, id, 'rows.mjs')).href
    const rows: [{ default?: Row[0] } & Row[0], object][] = (await import(entry)).default
    if (this.mounted.get(id) !== fibers) return
    for (const [module, config] of rows) fibers.push(this.ctx.plugin(module.default ?? module, config))
    // A row starts only after the services it injects, so each pass settles one more layer.
    for (let pass = 0; pass <= rows.length; pass++) await Promise.all(fibers.map(fiber => fiber.await()))
    const waiting = fibers.filter(fiber => fiber.state !== ACTIVE)
    const missing = waiting.flatMap(fiber => Object.keys(fiber.inject)).filter(name => !this.ctx.get(name))
    if (waiting.length > 0) throw new Error(`it needs services that Handset does not have: ${missing.join(', ')}`)
  }

  private async unload(id: string): Promise<void> {
    const fibers = this.mounted.get(id) ?? []
    this.mounted.delete(id)
    await Promise.allSettled(fibers.map(fiber => fiber.dispose()))
  }

  /** The plugin nearest the top of the stack is the one. */
  private blame(stack: string, reason: string): void {
    const prefixes = [this.folder, pathToFileURL(this.folder).pathname].map(path => RegExp.escape(path))
    const id = new RegExp(`(?:${prefixes.join('|')})/(\\w+)/`).exec(stack)?.[1]
    if (id !== undefined) this.suspend(id, reason)
  }

  private suspend(id: string, reason: string): void {
    console.error(`[handset-plugins] ${id} is suspended. ${reason}`)
    if (existsSync(join(this.folder, id))) writeFileSync(join(this.folder, id, 'suspended'), reason)
  }
}

function lineOf(error: unknown): string {
  return sentenceEnd(error instanceof Error ? error.message : String(error))
}
