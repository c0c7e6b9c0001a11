import type { AgentHandle } from '@deepseek-ai/dsh-agent'
import type { Mode, Preset, Provider, Route } from '../wire/shapes.ts'

/** What the host has set for one conversation. Its subagents share it, and so inherit all of it. */
export class Conversation {
  readonly id: string
  route: Route
  /** Where the route's provider was when the host chose it. */
  address: string | undefined
  mode: Mode | null = null
  /** What is remembered of the user, as the prompt shows it. */
  memories = ''
  preset: Preset | null = null
  unattended = false
  /** The tools of the rule that it runs for. */
  granted: readonly string[] | undefined
  tokenLimit: number | undefined
  timeZone: string | undefined
  handle: AgentHandle | undefined
  private queue: Promise<unknown> = Promise.resolve()

  constructor(id: string, route: Route) {
    this.id = id
    this.route = route
  }

  /** Whether its provider has been given another address since. */
  hasLost(provider: Provider): boolean {
    return provider.id === this.route.provider && this.address !== undefined && provider.baseUrl !== this.address
  }

  /** Keeps the host's requests in the order sent, so that a cancel cannot overtake the prompt before it. */
  inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work)
    this.queue = result.catch(() => {})
    return result
  }
}
