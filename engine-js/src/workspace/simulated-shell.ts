import { resolve } from 'node:path'
import { Bash, defineCommand, getCommandNames, type CommandContext, type CommandName, type ExecResult } from 'just-bash'
import { parseArguments } from '../guard/shell/options.ts'
import type { Host } from '../wire/host.ts'
import { RestrictedFiles } from './restricted-files.ts'
import { ShellFiles } from './shell-files.ts'
import { SDCARD, type SimulatedStorage } from './simulated-storage.ts'

export interface PhoneShell {
  root: string
  home: string
  tmp: string
  host: Host
  storage: SimulatedStorage
  timeZone: string
  clockOffsetMs: number
  hostTellsTime?: boolean
}

/** These answer from the simulated phone's state, which the host holds. */
const PHONE_COMMANDS = ['getprop', 'settings', 'pm', 'dumpsys']

/** just-bash has these and Android does not. A command that works in rehearsal should work on the phone. */
const NOT_ON_ANDROID = new Set(['jq', 'yq', 'xan', 'sqlite3', 'tree', 'column', 'html-to-markdown'])

/** Runs `bash -c SCRIPT` or `rg …` over the phone's folder, with no network and no process. */
export async function runOnPhone(
  { root, home, tmp, host, storage, timeZone, clockOffsetMs, hostTellsTime }: PhoneShell,
  [program, ...args]: readonly string[],
  cwd: string,
  signal: AbortSignal,
): Promise<ExecResult> {
  await storage.refresh()
  const restricted = storage.isRestricted ? new RestrictedFiles(root, storage) : undefined
  const files = restricted ?? new ShellFiles(root)
  const shell = new Bash({
    fs: files,
    cwd,
    env: { HOME: home, TMPDIR: tmp, EXTERNAL_STORAGE: SDCARD, TZ: timeZone },
    commands: getCommandNames().filter(name => !NOT_ON_ANDROID.has(name)) as CommandName[],
    customCommands: [
      ...(restricted?.commands ?? []),
      ...PHONE_COMMANDS.map(name =>
        defineCommand(name, rest => host.request('simulator/command', { argv: [name, ...rest] }, signal)),
      ),
      defineCommand('mv', move),
      defineCommand('date', async (rest, { env }) => {
        const now = hostTellsTime ? (await host.request('clock/read', {}, signal)).nowMs : Date.now() + clockOffsetMs
        return showDate(rest, now, env.get('TZ') ?? timeZone)
      }),
    ],
    // It patches globals while a script runs, under the other conversations of this process.
    defenseInDepth: false,
  })
  const result =
    program === 'rg'
      ? await shell.exec('rg', { args: searchArguments(args, cwd), signal })
      : await shell.exec(args[1] ?? '', { signal })
  return files.withLimitsNamed(result)
}

/** just-bash would rename a file to `missing/`, and the next over it. Android refuses, and the guard relies on that. */
async function move(args: string[], { cwd, fs, origCommand }: CommandContext): Promise<ExecResult> {
  if (!origCommand) throw new Error('just-bash has no mv.')
  const isFolder = async (path: string): Promise<boolean> =>
    (await fs.stat(resolve(cwd, path)).catch(() => undefined))?.isDirectory === true
  const [source = '', target = ''] = parseArguments(args).operands.slice(-2)
  if (!target.endsWith('/') || (await isFolder(target)) || (await isFolder(source))) return origCommand(args)
  return { stdout: '', stderr: `mv: ${target}: Not a directory\n`, exitCode: 1 }
}

/** just-bash reads the computer's clock, so it is given the phone's time. A later `-d` overrides that. */
function showDate(args: readonly string[], now: number, timeZone: string): Promise<ExecResult> {
  return new Bash({ env: { TZ: timeZone }, defenseInDepth: false }).exec('date', {
    args: ['-d', `@${Math.floor(now / 1000)}`, ...args],
  })
}

/** just-bash's ripgrep has no configuration file, sorts by path alone, and has no `--` to put a path behind. */
function searchArguments(args: readonly string[], cwd: string): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length
  const options = args.slice(0, end).filter(arg => arg !== '--no-config' && arg !== '--sort=modified')
  return [...options, ...args.slice(end + 1).map(path => resolve(cwd, path))]
}
