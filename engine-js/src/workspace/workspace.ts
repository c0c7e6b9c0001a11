import { resolve } from 'node:path'
import { checkedZone } from '../prompt/phone-time.ts'
import type { OpenWorkspace } from '../runtime.ts'
import type { Host } from '../wire/host.ts'
import type { Initialize } from '../wire/methods.ts'
import { simulatedWorkspace } from './simulated.ts'
import { systemWorkspace } from './system.ts'

export async function openWorkspace(settings: Initialize, engineHome: string, host: Host): Promise<OpenWorkspace> {
  const home = resolve(settings.cwd)
  const workspace = settings.workspace ?? { kind: 'system', shell: '/bin/sh', privatePaths: [] }
  const clock = {
    timeZone: checkedZone(settings.timeZone),
    clockOffsetMs: settings.clockOffsetMs ?? 0,
    hostTellsTime: settings.capabilities?.clock,
  }
  const opened =
    workspace.kind === 'simulated'
      ? await simulatedWorkspace(workspace, home, host, clock, settings.capabilities?.sharedStorage === true)
      : systemWorkspace({ ...workspace, privatePaths: [...workspace.privatePaths, engineHome] }, home)
  return { ...opened, places: { ...opened.places, hasTrash: settings.capabilities?.trash } }
}
