import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import Shell from '@deepseek-ai/dsh-bash-local'
import { FsError, type FsTarget } from '@deepseek-ai/dsh-fs'
import LocalFiles from '@deepseek-ai/dsh-fs-local'
import type { OpenWorkspace } from '../runtime.ts'
import { isWithin } from '../guard/places.ts'
import type { Host } from '../wire/host.ts'
import type { Workspace } from '../wire/shapes.ts'
import { entryAt, entryByContent, namesIn } from './entries.ts'
import { PhoneFolder } from './phone-folder.ts'
import { realPath } from './real-path.ts'
import { SimulatedProcesses } from './simulated-processes.ts'
import type { PhoneShell } from './simulated-shell.ts'
import { SDCARD, SimulatedStorage } from './simulated-storage.ts'
import { spillRow } from './spill.ts'

/** A simulated phone. No process is started, and no path leads out of its folder. */
export async function simulatedWorkspace(
  workspace: Extract<Workspace, { kind: 'simulated' }>,
  home: string,
  host: Host,
  clock: Pick<PhoneShell, 'timeZone' | 'clockOffsetMs' | 'hostTellsTime'>,
  hostKnowsStorage: boolean,
): Promise<OpenWorkspace> {
  const folder = new PhoneFolder(workspace.root)
  const tmp = resolve(home, '../../cache/tmp')
  for (const path of [home, tmp]) mkdirSync(folder.toReal(path), { recursive: true })
  const storage = new SimulatedStorage(folder, hostKnowsStorage ? host : undefined)
  await storage.refresh()

  function onDisk(path: string): string {
    const real = realPath(folder.toReal(path))
    if (folder.toPhone(real) === undefined) throw new FsError(`${path} leads out of the phone.`, 'FS_NOT_FOUND')
    return real
  }

  class Files extends LocalFiles {
    override async resolve(path: string, options?: { cwd?: string; signal?: AbortSignal }): Promise<FsTarget> {
      const displayPath = resolve(options?.cwd ?? home, path)
      await storage.refresh(options?.signal)
      if (storage.isHidden(displayPath) || storage.isClosed(displayPath)) {
        throw new FsError(`${displayPath}: permission denied`, 'FS_PERMISSION_DENIED')
      }
      return { ...(await super.resolve(onDisk(displayPath), { signal: options?.signal })), displayPath }
    }

    override async lstat(
      path: string,
      options?: { cwd?: string },
      signal?: AbortSignal,
    ): ReturnType<LocalFiles['lstat']> {
      return super.lstat(folder.toReal(resolve(options?.cwd ?? home, path)), undefined, signal)
    }
  }

  return {
    places: {
      home,
      tmp,
      privatePaths: workspace.privatePaths,
      sharedStorage: SDCARD,
      isLink: path => storage.linkTarget(path) !== undefined,
      realPath: path => folder.realPath(path),
      entryAt: path => ([home, tmp].some(top => isWithin(path, top)) ? entryByContent : entryAt)(folder.toReal(path)),
      namesIn: path => namesIn(folder.toReal(path)),
    },
    onDisk,
    rows: [
      [SimulatedProcesses, { root: folder.root, home, tmp, host, storage, ...clock }],
      [Shell, { cwd: home }],
      [Files, { cwd: folder.toReal(home) }],
      spillRow(tmp, folder.root),
    ],
  }
}
