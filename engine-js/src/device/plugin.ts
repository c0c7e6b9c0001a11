import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { storeContent } from '../conversation/content.ts'
import { callOf } from '../conversation/call.ts'
import type { PageMeta } from '../history/old-pages.ts'
import type { Runtime } from '../runtime.ts'
import type { ToolDescriptor } from '../wire/shapes.ts'
import type { DeviceOutput } from './output.ts'
import { screenSteps } from './steps/tool.ts'

export const name = 'handset-device'
export const inject = ['tools', 'attachments', 'sessions']

// The host answers within the tool's budget, so it always knows best what happened. These only catch a dead host.
const HOST_GRACE_MS = 10_000
const DSH_GRACE_MS = 15_000

/** Offers each of the phone's tools to the model, and passes its calls to the host. */
export function apply(ctx: Context, runtime: Runtime): void {
  let registered: (() => void)[] = []
  runtime.device.onChange = () => {
    for (const dispose of registered) dispose()
    registered = runtime.device.all.map(tool => ctx.tools.register(definition(ctx, runtime, tool)))
    if (runtime.device.get('screen_wait')) registered.push(ctx.tools.register(screenSteps(ctx, runtime)))
  }
  runtime.device.onChange()
}

/** A tool that opens an app shows a screen too. */
function pageOf({ group }: ToolDescriptor, { wholePage: isWhole }: DeviceOutput): PageMeta | null {
  if (group === 'browser') return { place: 'browser', isWhole }
  return group === 'screen' || isWhole ? { place: 'screen', isWhole } : null
}

function definition(ctx: Context, runtime: Runtime, tool: ToolDescriptor): ToolDefinition {
  const { timeoutMs } = tool
  return {
    name: tool.name,
    description: tool.description,
    parameters: tool.inputSchema,
    timeoutMs: timeoutMs + DSH_GRACE_MS,
    output: {
      schema: { type: 'object' },
      render: (_args, value) => (value as unknown as DeviceOutput).content,
      presentationMeta: (_args, value) => pageOf(tool, value as unknown as DeviceOutput),
    },
    async execute(args, exec): Promise<DeviceOutput> {
      const deadline = AbortSignal.timeout(timeoutMs + HOST_GRACE_MS)
      const params = { ...callOf(exec, runtime), tool: tool.name, args, timeoutMs }
      const result = await runtime.host
        .call('capability/invoke', params, AbortSignal.any([exec.signal, deadline]))
        .catch((error: unknown) => {
          if (!deadline.aborted) throw error
          throw new HarnessError(
            'The phone did not answer in time. Check whether it acted before trying again.',
            'timeout',
          )
        })
      if (!result.ok)
        throw new HarnessError(result.error?.message ?? 'The call failed.', result.error?.code ?? 'failed')
      const { unchanged = false, wholePage = false, rateLimited = false, screenMark = null } = result
      const content = await storeContent(ctx.attachments, result.content)
      return { content, unchanged, wholePage, rateLimited, screenMark }
    },
  }
}
