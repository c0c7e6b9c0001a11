import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolSchema } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-tools'
import type { Runtime } from '../runtime.ts'

/** The engine's own tools, under the category names that modes use. */
const CATEGORIES: Readonly<Record<string, readonly string[]>> = {
  shell: ['bash'],
  files_read: ['read', 'read_image', 'glob', 'grep'],
  files_write: ['write', 'edit'],
  web: ['web_search', 'web_fetch'],
  subagent: ['subagent', 'subagent_fork'],
}

/** Tools that steer the conversation itself. They touch nothing, are in no group, and are always loaded. */
export const CONVERSATION_TOOLS: ReadonlySet<string> = new Set([
  'load_tools',
  'todo_write',
  'ask_user_question',
  'exit_plan_mode',
  'skill',
])

/** The group that a tool is loaded with. Each MCP server has its own, since one may have dozens of tools. */
export function groupOf(tool: string, runtime: Runtime): string | undefined {
  return /^mcp__[a-z0-9-]+(?=__)/.exec(tool)?.[0] ?? categoryOf(tool, runtime)
}

/** What a mode switches it with. What is neither the phone's nor ours is an extension. */
function categoryOf(tool: string, { device }: Runtime): string | undefined {
  if (CONVERSATION_TOOLS.has(tool)) return undefined
  const category = Object.keys(CATEGORIES).find(name => CATEGORIES[name]?.includes(tool))
  return device.get(tool)?.group ?? category ?? 'extensions'
}

/** The tools that this agent may have, loaded or not. */
export function offeredTools(ctx: Context, agent: Agent, runtime: Runtime): ToolSchema[] {
  return ctx.tools.schemas(agent).filter(tool => unavailable(tool.name, agent, runtime) === undefined)
}

/** Why this agent cannot have the tool at all, if so. Such a tool is neither shown nor run. */
export function unavailable(tool: string, agent: Agent, runtime: Runtime): string | undefined {
  if (tool === 'web_search' && runtime.providers.search === undefined) return 'Web search needs a DeepSeek API key.'
  const { mode } = runtime.conversations.of(agent.session)
  if (mode === null) return undefined
  const group = categoryOf(tool, runtime)
  const offered = runtime.device.get(tool) === undefined ? mode.tools : mode.deviceGroups
  const excluded = group === undefined ? tool === 'skill' && mode.skills === false : offered?.includes(group) === false
  return excluded ? `${tool} is not available in this conversation's mode, "${mode.name}".` : undefined
}
