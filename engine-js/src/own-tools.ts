import { worded, type Words } from './words.ts'

/** A call's arguments as text, and a list with a line for each item. One that is missing is undefined. */
export type TextArguments = Readonly<Record<string, string | undefined>>

/** What is known of one of the engine's own tools. The host has a copy in `EngineTools.kt`, which a test writes. */
export interface OwnTool {
  /** What a mode switches it with. One that steers the conversation itself has none, and is always loaded. */
  category?: 'shell' | 'files_read' | 'files_write' | 'web' | 'subagent'
  /** What it does, by which the guard rates a call. */
  does: 'command' | 'read' | 'search' | 'write' | 'web' | 'delegate' | 'steer'
  /** The arguments that name its target. A `glob` is matched under the `path`. */
  target?: { path?: string; glob?: string; url?: string; query?: string }
  /** It is not offered without this. */
  needs?: 'search' | 'skills'
  /** What the approval card says. Without it, the card shows the name and the arguments. */
  summary?: (args: TextArguments) => Words
}

/** It is offered wherever the phone's screen tools are, and only calls those. */
export const SCREEN_STEPS = 'screen_steps'

const READS_FILE: OwnTool = {
  category: 'files_read',
  does: 'read',
  target: { path: 'file_path' },
  summary: ({ file_path: path = '' }) => worded('engine_read', 'Read {path}', { path }),
}
const DELEGATES: OwnTool = { category: 'subagent', does: 'delegate' }
const STEERS: OwnTool = { does: 'steer' }

export const OWN_TOOLS: ReadonlyMap<string, OwnTool> = new Map(
  Object.entries<OwnTool>({
    bash: {
      category: 'shell',
      does: 'command',
      target: { path: 'workdir' },
      // The description that the model gives a command is its own claim, and is left out.
      summary: ({ command = '', workdir }) =>
        workdir === undefined
          ? worded('engine_bash', 'Run in the shell: {command}', { command })
          : worded('engine_bash_in', 'Run in the shell, in {workdir}: {command}', { workdir, command }),
    },
    read: READS_FILE,
    read_image: READS_FILE,
    glob: { category: 'files_read', does: 'search', target: { path: 'path', glob: 'pattern' } },
    grep: { category: 'files_read', does: 'search', target: { path: 'path' } },
    write: {
      category: 'files_write',
      does: 'write',
      target: { path: 'file_path' },
      summary: ({ file_path: path = '', content = '' }) =>
        worded('engine_write', 'Write {path} with: {content}', { path, content }),
    },
    edit: {
      category: 'files_write',
      does: 'write',
      target: { path: 'file_path' },
      summary: ({ file_path: path = '', old_string: before = '', new_string: after = '' }) =>
        worded('engine_edit', 'In {path}, replace "{before}" with "{after}"', { path, before, after }),
    },
    web_search: {
      category: 'web',
      does: 'web',
      needs: 'search',
      target: { query: 'queries' },
      summary: ({ queries = '' }) => worded('engine_web_search', 'Search the web for: {queries}', { queries }),
    },
    web_fetch: {
      category: 'web',
      does: 'web',
      target: { url: 'url' },
      summary: ({ url = '' }) => worded('engine_fetch', 'Fetch {url}', { url }),
    },
    subagent: DELEGATES,
    subagent_fork: DELEGATES,
    load_tools: STEERS,
    todo_write: STEERS,
    recall: STEERS,
    [SCREEN_STEPS]: STEERS,
    ask_user_question: STEERS,
    exit_plan_mode: STEERS,
    skill: { ...STEERS, needs: 'skills' },
  }),
)

/** The form of an MCP tool's name. Its first group names the server's tools together. */
export const MCP_TOOL_NAME = /^(mcp__[a-z0-9-]+)__[A-Za-z0-9_-]+$/

export function textArguments(args: unknown): TextArguments {
  const texts = Object.entries(args ?? {})
    .map(([name, value]) => [name, Array.isArray(value) ? value.join('\n') : value])
    .filter(([, value]) => typeof value === 'string')
  return Object.fromEntries(texts)
}
