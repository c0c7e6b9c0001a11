import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-subagent'
import type { Runtime } from '../runtime.ts'

export const name = 'handset-notifications'

/** Upstream's four notifications. */
export function apply(ctx: Context, { host }: Runtime): void {
  const parents = new Map<string, string>()

  ctx.on('session/event', (session, event) => host.notify('session.event', { sessionId: session.id, event }))
  ctx.on('agent/status', ({ agent, status }) => host.notify('session.status', { sessionId: agent.id, status }))

  ctx.on('session/created', ({ id, header }) => {
    if (header.parentSession === undefined) return
    parents.set(id, header.parentSession)
    host.notify('subagent.started', { parentSessionId: header.parentSession, childSessionId: id })
  })

  ctx.on('subagent/end', ({ id, provider, stopReason, lastAssistantMessage }) => {
    const parentSessionId = parents.get(id)
    if (parentSessionId === undefined) return
    parents.delete(id)
    host.notify('subagent.finished', {
      parentSessionId,
      childSessionId: id,
      provider,
      agentId: id,
      status: stopReason === 'completed' ? 'ok' : 'error',
      stopReason,
      lastAssistantMessage,
    })
  })
}
