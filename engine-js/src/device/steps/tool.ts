import type { Context } from '@deepseek-ai/cordis'
import { CallId, type ContentBlock } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition, ToolExecutionResult, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { callerOf } from '../../conversation/call.ts'
import { SCREEN_STEPS } from '../../own-tools.ts'
import type { JsonObject } from '../../providers/json.ts'
import type { Runtime } from '../../runtime.ts'
import type { DeviceOutput } from '../output.ts'
import { actionsOf, MAX_ACTIONS, parametersOf, WAIT, type Action } from './actions.ts'
import { report, type Outcome } from './report.ts'

const DESCRIPTION =
  `Do up to ${MAX_ACTIONS} screen actions in order. Prefer it whenever you know the next few, as in a form. ` +
  'Each has "do" and the arguments of that screen_ tool. Aim by text or field at what you have not seen yet. ' +
  '"expect" takes the arguments of screen_wait, and is checked after its action. It stops at the first surprise.'

/** A field may hold its text already, and a list may be at its end. These are meant to change something. */
const MUST_CHANGE = new Set(['screen_tap', 'screen_swipe', 'screen_key'])

interface StepsOutput {
  content: ContentBlock[]
  wholePage: boolean
}

/**
 * Several screen actions for one call of the model's. It has no leave and no effect of its own: each action is a
 * call of its tool through the whole gate, and is logged as one, so the host cannot treat it differently.
 */
export function screenSteps(ctx: Context, runtime: Runtime): ToolDefinition {
  return {
    name: SCREEN_STEPS,
    description: DESCRIPTION,
    parameters: parametersOf(runtime.device),
    output: {
      schema: { type: 'object' },
      render: (_args, value) => (value as unknown as StepsOutput).content,
      presentationMeta: (_args, value) => ({ place: 'screen', isWhole: (value as unknown as StepsOutput).wholePage }),
    },
    async execute(args, exec): Promise<StepsOutput> {
      const actions = actionsOf(args, runtime.device)
      const { granted } = runtime.conversations.of(callerOf(exec).session)
      if (granted?.includes(WAIT) === false && actions.some(({ expect }) => expect)) {
        throw new Error(`"expect" needs ${WAIT}, which this rule does not grant. Nothing was done.`)
      }
      const outcomes: Outcome[] = []
      let surprise: string | undefined
      for (const [index, action] of actions.entries()) {
        surprise = await perform(action, index + 1, outcomes, exec)
        if (surprise !== undefined) break
      }
      return { content: report(outcomes, actions.length, surprise), wholePage: outcomes.some(it => it.wholePage) }
    },
  }

  /** Adds to `outcomes`, and returns the surprise if there is one. */
  async function perform(
    { tool, args, expect }: Action,
    number: number,
    outcomes: Outcome[],
    outer: ToolRunContext,
  ): Promise<string | undefined> {
    async function outputOf(name: string, given: JsonObject, isCheck: boolean): Promise<DeviceOutput | undefined> {
      const result = await dispatch(outer, `${number}${isCheck ? ':check' : ''}`, name, given)
      const output = result.isError ? undefined : (result.value as unknown as DeviceOutput)
      const { content, isError: failed } = result
      outcomes.push({ number, isCheck, failed, content, wholePage: output?.wholePage === true })
      return output
    }
    const acted = await outputOf(tool, args, false)
    if (acted === undefined) return 'it failed or was refused'
    if (acted.rateLimited) return LIMITED
    const mustChange = MUST_CHANGE.has(tool) || String(args.submit) === 'true'
    if (expect === undefined) return acted.unchanged && mustChange ? 'it changed nothing' : undefined
    const checked = await outputOf(WAIT, expect, true)
    if (checked === undefined) return 'what it expected did not come'
    return checked.rateLimited ? LIMITED : undefined
  }

  async function dispatch(
    outer: ToolRunContext,
    id: string,
    name: string,
    args: JsonObject,
  ): Promise<ToolExecutionResult> {
    const { rootCallId, callId: parentCallId, signal, token: parent } = outer
    signal.throwIfAborted()
    const agent = callerOf(outer)
    const callId = CallId(`${parentCallId}:${id}`)
    const logged = { rootCallId, parentCallId, subCallId: callId, name, arguments: args }
    agent.session.append('tool/code-dispatch-start', logged)
    // So that a crash cannot lose what was begun.
    await ctx.sessions.flush(agent.session)
    const result = await ctx.tools.execute({ callId, rootCallId, name, arguments: args, agent, parent, signal })
    agent.session.append('tool/code-dispatch', { ...logged, isError: result.isError, content: result.content })
    for (const context of result.additionalContexts ?? []) outer.deferContext(context)
    return result
  }
}

const LIMITED = 'the app limits such actions'
