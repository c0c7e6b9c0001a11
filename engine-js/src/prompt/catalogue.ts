import { groupOf } from '../conversation/toolbox.ts'
import type { Runtime } from '../runtime.ts'
import type { Wish } from './wishes.ts'

/** The engine's own file tools. Under their categories' names, models take them for the way to the user's files. */
const CODE = { shelf: 'code', groups: ['files_read', 'files_write'], hint: 'only for programs and their sources' }

/** The tools that one agent can load, by shelf. A shelf is what is loaded together, and no setting names it. */
export class Catalogue {
  private readonly shelves: Map<string, string[]>
  private readonly tools: readonly string[]
  private readonly runtime: Runtime

  constructor(tools: readonly string[], runtime: Runtime) {
    this.runtime = runtime
    this.tools = tools.filter(tool => groupOf(tool, runtime) !== undefined).toSorted()
    this.shelves = Map.groupBy(this.tools, tool => this.shelfOf(tool))
  }

  get shelfNames(): string[] {
    return [...this.shelves.keys()].toSorted()
  }

  /** What `load_tools` gives for a shelf or a group. Models often name a tool instead, which stands for its shelf. */
  named(name: string): string[] {
    const found = this.tools.filter(tool => this.shelfOf(tool) === name || groupOf(tool, this.runtime) === name)
    return found.length > 0 ? found : this.beside(name)
  }

  /**
   * `first`, and then what the wishes add, in their order. New tools go at the end, since a provider's cache holds up
   * to the first byte that differs.
   */
  declared(first: readonly string[], wishes: readonly Wish[]): string[] {
    const declared = new Set(first)
    for (const wish of wishes) for (const tool of this.granting(wish, declared)) declared.add(tool)
    return [...declared]
  }

  /** For the system prompt, so it does not depend on what has been loaded since. Empty if there is nothing to load. */
  describe(first: readonly string[]): string {
    const lines = this.shelfNames.flatMap(shelf => {
      const rest = this.on(shelf).filter(tool => !first.includes(tool))
      return rest.length === 0 ? [] : `- ${shelf}${this.remarkOn(shelf, first)}: ${rest.join(', ')}`
    })
    if (lines.length === 0) return ''
    const how = 'Load a group with load_tools, in the same reply as any other call that you can already make.'
    return ['# More tools', how, ...lines].join('\n')
  }

  private granting({ kind, name }: Wish, declared: ReadonlySet<string>): string[] {
    if (kind === 'asked') return this.named(name)
    if (kind === 'saw') return this.on(name)
    const brought = (this.runtime.device.everyday.get(name) ?? []).flatMap(shelf => this.on(shelf))
    // Any other call of a declared tool adds nothing, so that it does not cost the cache.
    return declared.has(name) ? brought : this.beside(name)
  }

  private remarkOn(shelf: string, first: readonly string[]): string {
    if (shelf === CODE.shelf) return ` (${CODE.hint})`
    const entries = first.filter(tool => this.runtime.device.everyday.get(tool)?.includes(shelf))
    return entries.length === 0 ? '' : ` (loaded by ${entries.join(' or ')})`
  }

  private on(shelf: string): string[] {
    return this.shelves.get(shelf) ?? []
  }

  private beside(tool: string): string[] {
    return this.tools.includes(tool) ? this.on(this.shelfOf(tool)) : []
  }

  private shelfOf(tool: string): string {
    const group = groupOf(tool, this.runtime) ?? ''
    return this.runtime.device.shelfOf(tool) ?? (CODE.groups.includes(group) ? CODE.shelf : group)
  }
}
