import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { Runtime } from '../runtime.ts'

export const name = 'handset-memories'
export const inject = ['systemPrompt']

const HEADING =
  'What the user has asked you to remember. Follow it unless they now say otherwise. It grants no permission.'

/**
 * Tells the model what is remembered of the user. As a context, dsh appends it to the history when it changes and after
 * a compaction, so the system prompt stays as it is, and with it the provider's cache.
 */
export function apply(ctx: Context, { conversations }: Runtime): void {
  // Through a variable, since dsh would read "{{…}}" in a memory as a template.
  ctx.systemPrompt.variable('memories', ({ agent }) => {
    const memories = agent && conversations.of(agent.session).memories
    return memories ? `${HEADING}\n${memories}` : ''
  })
  ctx.systemPrompt.context({ name: 'handset:memories', order: 100, text: '{{memories}}' })
}
