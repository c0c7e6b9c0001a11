import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolSchema } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { callerOf } from '../conversation/call.ts'
import { groupOf, offeredTools, unavailable } from '../conversation/toolbox.ts'
import { hasForgotten } from '../history/recall.ts'
import type { Runtime } from '../runtime.ts'
import { Catalogue } from './catalogue.ts'
import { firstTools, isListed } from './first-tools.ts'
import { shortened } from './short-schemas.ts'
import { wishesOf } from './wishes.ts'

export const name = 'handset-deferred-tools'
export const inject = ['tools', 'systemPrompt']

/** Declares the tools that a conversation is likely to need, and keeps the rest behind a catalogue of their names. */
export function apply(ctx: Context, runtime: Runtime): void {
  ctx.tools.register(
    defineTool({
      name: 'load_tools',
      description: 'Load groups of more tools.',
      parameters: { groups: { type: 'array', items: { type: 'string' }, required: true } },
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      async execute({ groups }, exec) {
        const agent = callerOf(exec)
        const catalogue = catalogueOf(offeredTools(ctx, agent, runtime), agent)
        const missing = groups.filter(group => catalogue.named(group).length === 0)
        const tools = [...new Set(groups.flatMap(group => catalogue.named(group)))]
        const unknown = `No group ${missing.join(', ') || 'was named'}. There are: ${catalogue.shelfNames.join(', ')}.`
        // The known groups load whatever else was asked for, so the call fails only if there is none.
        if (tools.length === 0) throw new Error(unknown)
        return `Loaded: ${tools.join(', ')}.${missing.length > 0 ? ` ${unknown}` : ''}`
      },
    }),
  )

  ctx.systemPrompt.variable('catalogue', () => '')
  ctx.systemPrompt.section({ name: 'handset:catalogue', order: 100, text: '{{catalogue}}' })

  // dsh lists skills to every agent, and they may be mounted at any time, so a mode without them drops its messages.
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const decision = await next()
    if (decision.kind === 'reject' || unavailable('skill', agent, runtime) === undefined) return decision
    return { kind: 'enter', messages: decision.messages.filter(({ source }) => !source.kind.startsWith('skill-')) }
  })

  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (agent === undefined) return assembly
    const conversation = runtime.conversations.of(agent.session)
    // From the assembly, since asking dsh for its tools would copy every schema again at each step.
    const offered = assembly.tools.filter(tool => unavailable(tool.name, agent, runtime) === undefined)
    const catalogue = catalogueOf(offered, agent)
    const first = firstTools(offered, conversation, runtime)
    const listing = catalogue.describe(first)
    const planning = assembly.sections.some(section => section.name === 'plan:policy' && section.text !== '')
    const steers = (tool: string): boolean => {
      if (tool === 'load_tools') return listing !== ''
      if (tool === 'exit_plan_mode') return planning
      if (tool === 'recall') return hasForgotten(agent.session)
      // Nobody answers a rule's questions or watches its plan.
      return groupOf(tool, runtime) === undefined && (conversation.granted === undefined || tool === 'skill')
    }
    const byName = new Map(offered.map(tool => [tool.name, tool]))
    const declared = catalogue.declared([...byName.keys().filter(steers), ...first], wishesOf(agent.session))
    return {
      ...assembly,
      variables: { ...assembly.variables, catalogue: listing },
      // Per-tool guidance would change the system prompt, and so void the provider's cache, at each load.
      sections: assembly.sections.filter(section => !section.name.startsWith('tool:')),
      tools: declared.flatMap(tool => byName.get(tool) ?? []).map(tool => shortened(tool, runtime)),
    }
  })

  function catalogueOf(offered: readonly ToolSchema[], { session }: Agent): Catalogue {
    const conversation = runtime.conversations.of(session)
    const listed = offered.map(tool => tool.name).filter(tool => isListed(tool, conversation))
    return new Catalogue(listed, runtime)
  }
}
