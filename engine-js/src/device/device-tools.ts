import type { Host } from '../wire/host.ts'
import type { ToolDescriptor } from '../wire/shapes.ts'

/** The tools that the host's phone offers now. */
export class DeviceTools {
  onChange: () => void = () => {}
  /** The categories of the engine's own tools that the user has switched off. */
  switchedOff: readonly string[] = []
  /** The tools that are declared from the start, each with the shelves that its use loads. */
  everyday: ReadonlyMap<string, readonly string[]> = new Map()
  private shelves = new Map<string, string>()
  private readonly host: Host
  private tools = new Map<string, ToolDescriptor>()

  constructor(host: Host) {
    this.host = host
  }

  get all(): ToolDescriptor[] {
    return [...this.tools.values()]
  }

  get(name: string): ToolDescriptor | undefined {
    return this.tools.get(name)
  }

  shelfOf(tool: string): string | undefined {
    return this.shelves.get(tool)
  }

  async refresh(): Promise<void> {
    const { tools, switchedOff = [], shelves = {}, everyday = {} } = await this.host.request('capability/list', {})
    this.everyday = new Map(Object.entries(everyday))
    this.shelves = new Map(Object.entries(shelves).flatMap(([shelf, names]) => names.map(tool => [tool, shelf])))
    this.switchedOff = switchedOff
    this.tools = new Map(tools.map(tool => [tool.name, tool]))
    this.onChange()
  }
}
