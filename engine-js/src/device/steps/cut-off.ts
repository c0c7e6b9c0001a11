import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-tools'
import { notice } from '../../prompt/notice.ts'

export const name = 'handset-steps-cut-off'

/** After Stop or a crash, the result of `screen_steps` says nothing of its actions. The log does. */
export function apply(ctx: Context): void {
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const decision = await next()
    const text = decision.kind === 'enter' ? untold(agent.session.events) : undefined
    return decision.kind === 'enter' && text
      ? { ...decision, messages: [notice(name, text), ...decision.messages] }
      : decision
  })
}

function untold(events: readonly SessionEvent[]): string | undefined {
  const told = events.findLastIndex(
    ({ type, data }) =>
      type === 'assistant/message' ||
      (type === 'user/message' && data.source.kind === 'plugin' && data.source.plugin === name),
  )
  /** By the id of each action's call. */
  const actions = new Map<string, { parent: string; line: string }>()
  for (const { type, data } of events.slice(told + 1)) {
    if (type === 'tool/code-dispatch-start' || type === 'tool/code-dispatch') {
      const number = data.subCallId.slice(data.parentCallId.length + 1)
      const state = type === 'tool/code-dispatch' && !data.isError ? 'was done' : 'may or may not have been done'
      const line = `Action ${number} (${data.name}) ${state}.`
      if (/^\d+$/.test(number)) actions.set(data.subCallId, { parent: data.parentCallId, line })
    } else if (type === 'tool/result' && !data.message.content[0].isError) {
      for (const [id, { parent }] of actions) if (parent === data.message.source.callId) actions.delete(id)
    }
  }
  if (actions.size === 0) return undefined
  const lines = [...actions.values()].map(({ line }) => line).join(' ')
  return `[screen_steps was cut off. ${lines} No later one was begun. Read the screen, and repeat nothing that was done.]`
}
