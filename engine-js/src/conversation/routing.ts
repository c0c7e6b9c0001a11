import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-attachment'
import { LlmError, ReasoningEffortId, type AdapterRegistrationHandle } from '@deepseek-ai/dsh-llm'
import { isListed } from '../prompt/first-tools.ts'
import { ChatAdapter } from '../providers/adapter.ts'
import type { Runtime } from '../runtime.ts'
import { USER_AGENT } from '../version.ts'
import { groupOf, offeredTools } from './toolbox.ts'

export const name = 'handset-routing'
export const inject = ['llm', 'attachments', 'agents', 'tools', 'sessions']

const MOVED = "The provider's address was changed during this turn, so nothing more was sent."

/** Sends each request to the model that its conversation has now. */
export function apply(ctx: Context, runtime: Runtime): void {
  const { providers, conversations } = runtime
  const adapter = new ChatAdapter({
    provider: id => providers.get(id),
    readImage: async (ref, signal) => (await ctx.attachments.readImage(ref, signal)).data,
    unloadedTools({ sessionId, tools = [] }) {
      const loaded = new Set(tools.map(tool => tool.name))
      const agent = sessionId && loaded.has('load_tools') ? ctx.agents.get(sessionId) : undefined
      if (!agent) return []
      const conversation = conversations.of(agent.session)
      const names = offeredTools(ctx, agent, runtime)
        .map(tool => tool.name)
        .filter(tool => isListed(tool, conversation))
      return names.filter(tool => !loaded.has(tool) && groupOf(tool, runtime) !== undefined).toSorted()
    },
    userAgent: USER_AGENT,
  })
  const routes = (): string[] => providers.all.map(({ id }) => id)
  const registration: AdapterRegistrationHandle = ctx.llm.registerAdapter(routes(), adapter)
  providers.onChange = () => registration.replace(routes())

  ctx.on('agent/request', async ({ agent }, next) => {
    const { reasoningEffort: _previous, ...config } = await next()
    const { provider, model, reasoningEffort } = conversations.of(agent.session).route
    const effort = reasoningEffort === undefined ? {} : { reasoningEffort: ReasoningEffortId(reasoningEffort) }
    return { ...config, provider, model, ...effort }
  })

  // First, so that a request which is sent elsewhere is metered once.
  ctx.on(
    'llm/stream',
    (options, next) => {
      if (options.sessionId === undefined) return next()
      const session = ctx.sessions.get(options.sessionId)
      const conversation = session ? conversations.of(session) : conversations.get(options.sessionId)
      const { provider, model } = conversation.route
      // dsh sends a summary or a title where the last request went, which the user may have left since.
      if (options.purpose !== undefined && options.provider !== provider) {
        return ctx.llm.stream({ ...options, provider, model })
      }
      if (providers.all.some(known => conversation.hasLost(known))) throw new LlmError(MOVED, 'INVALID_REQUEST')
      return next()
    },
    { prepend: true },
  )
}
