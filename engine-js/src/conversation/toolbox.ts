import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolSchema } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-tools'
import { MCP_TOOL_NAME, OWN_TOOLS, SCREEN_STEPS } from '../own-tools.ts'
import type { Runtime } from '../runtime.ts'
import { searchService } from '../web/search-service.ts'

/** The group that `load_tools` knows a tool by. Each MCP server has its own, since one may have dozens of tools. */
export function groupOf(tool: string, runtime: Runtime): string | undefined {
  return MCP_TOOL_NAME.exec(tool)?.[1] ?? categoryOf(tool, runtime)
}

/** What a mode switches it with. What is neither the phone's nor ours is an extension. */
function categoryOf(tool: string, { device }: Runtime): string | undefined {
  if (tool === SCREEN_STEPS) return 'screen'
  const own = OWN_TOOLS.get(tool)
  return own ? own.category : (device.get(tool)?.group ?? 'extensions')
}

/** Whether it is switched and loaded with the phone's tools. */
export const isPhones = (tool: string, { device }: Runtime): boolean =>
  tool === SCREEN_STEPS || device.get(tool) !== undefined

/** The tools that this agent may have, loaded or not. */
export function offeredTools(ctx: Context, agent: Agent, runtime: Runtime): ToolSchema[] {
  return ctx.tools.schemas(agent).filter(tool => unavailable(tool.name, agent, runtime) === undefined)
}

/** Why this agent cannot have the tool at all, if so. Such a tool is neither shown nor run. */
export function unavailable(tool: string, agent: Agent, runtime: Runtime): string | undefined {
  const group = categoryOf(tool, runtime)
  if (group !== undefined && runtime.device.switchedOff.includes(group)) {
    return `The user has switched off the tools that ${tool} belongs to.`
  }
  const needs = OWN_TOOLS.get(tool)?.needs
  if (needs === 'search' && searchService(agent, runtime) === undefined) {
    return "This conversation's provider has no web search, and the user has chosen no other for it."
  }
  const { mode } = runtime.conversations.of(agent.session)
  if (mode === null) return undefined
  const offered = isPhones(tool, runtime) ? mode.deviceGroups : mode.tools
  const excluded =
    group === undefined ? needs === 'skills' && mode.skills === false : offered?.includes(group) === false
  return excluded ? `${tool} is not available in this conversation's mode, "${mode.name}".` : undefined
}
