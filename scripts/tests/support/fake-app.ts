import { basename, dirname } from 'node:path'

/** One yes covers all of these for the rest of the task. */
const USES_SETTINGS = ['app_launch', 'screen_tap', 'screen_type']
const BUTTON = { x: 540, y: 1900 }

/** Handset behind its check entry: a loop with the model, cards that wait for a touch, and canned tools. */
export class FakeApp {
  /** Every call that the model made. */
  calls = []
  /** Where each card was when a touch allowed it. */
  allowed = []
  /** Results by tool, in place of the usual ones. An error fails the call. */
  results = {}
  /** What the check has added, or undefined. */
  check
  #phone
  #card
  #cards = 0

  constructor(phone) {
    this.#phone = phone
  }

  async answer(command, args) {
    const { state } = this.#phone
    if (!this.check && !['state', 'begin', 'end'].includes(command)) return { error: 'No check is under way.' }
    const task = this.check?.tasks.get(args.id)
    switch (command) {
      case 'state':
        return {
          isLocked: state.isLocked,
          isOnline: true,
          hasShizuku: state.hasShizuku,
          hasExactAlarms: this.#phone.api !== 32 || state.appOps.SCHEDULE_EXACT_ALARM === 'allow',
          hasFiles: this.#hasFiles,
          mayListen: state.mayListen,
          isListening: state.mayListen,
          seesScreen: this.#seesScreen,
          granted: [...state.granted],
        }
      case 'begin':
        if (state.hasRules) return { error: 'Handset has rules switched on.' }
        this.check = { ...args, tasks: new Map(), workspace: new Map() }
        return {}
      case 'end':
        this.check?.tasks.forEach(({ stop }) => stop.abort())
        this.check = undefined
        return {}
      case 'log':
        return { text: 'engine started\n' }
      case 'start':
        return { id: await this.#start() }
      case 'task':
        return this.#describe(task, args.place)
      case 'stop':
        task.stop.abort()
        this.#card = undefined
        return {}
      case 'add-rule':
        this.check.rule = { kind: args.kind, run: {} }
        return {}
      case 'rule-run':
        return this.check.rule.run
      case 'remove-rule':
        delete this.check.rule
        return {}
      case 'probe':
        return { exitCode: 0, output: this.#probe(args.name) }
      default:
        throw new Error(`The app has no command ${command}.`)
    }
  }

  touch(x, y) {
    if (!this.#card || x !== BUTTON.x || y !== BUTTON.y) throw new Error('A touch landed outside any card.')
    this.allowed.push(`${this.#card.tool} ${this.#phone.inFront}`)
    this.#card.allow()
    this.#card = undefined
    this.#phone.inFront = 'Overlay'
  }

  async fire(kind) {
    const rule = this.check?.rule
    if (rule?.kind !== kind) return
    if (kind === 'timed') await this.check.tasks.get(await this.#start()).done
    rule.run = { outcome: 'Done', lateSeconds: 0 }
  }

  get #seesScreen() {
    return this.#phone.state.settings['secure enabled_accessibility_services']?.includes('dev.handset/') ?? false
  }

  get #hasFiles() {
    const { appOps, granted } = this.#phone.state
    return appOps.MANAGE_EXTERNAL_STORAGE === 'allow' || granted.has('android.permission.WRITE_EXTERNAL_STORAGE')
  }

  #describe({ isAtRest, steps, problem }, place) {
    const touch = this.#card && this.#seesScreen && place === this.#phone.inFront ? BUTTON : undefined
    return { isAtRest, steps, problem, approval: this.#card?.id ?? null, need: null, touch }
  }

  #probe(name) {
    if (name === 'kill-engine') this.check.tasks.forEach(({ request }) => request.abort())
    const outputs = { node: '24.18.0 android arm64', ripgrep: 'ripgrep 15.2.0\n\nfeatures', zones: '一月 12:00:00' }
    return { ...outputs, https: 'HTTP 401', 'kill-engine': '', shizuku: '2000\n', clipboard: 'text' }[name]
  }

  async #start() {
    const id = `device-check-${this.check.tasks.size}`
    const task = { isAtRest: false, steps: [], problem: null, stop: new AbortController() }
    this.check.tasks.set(id, task)
    task.done = this.#converse(task)
      .catch(error => (task.problem = error.message))
      .finally(() => (task.isAtRest = true))
    return id
  }

  async #converse(task) {
    const messages = []
    let mayUseSettings = false
    for (;;) {
      const calls = await this.#askModel(task, messages)
      if (calls === undefined) return
      for (const call of calls) {
        const [tool, args] = [call.function.name, JSON.parse(call.function.arguments)]
        this.calls.push(tool)
        const index = task.steps.push('Running') - 1
        const asksForSettings = USES_SETTINGS.includes(tool) && !mayUseSettings
        mayUseSettings ||= asksForSettings
        if (asksForSettings || tool === 'sms_send' || args.file_path?.startsWith('/sdcard')) {
          await new Promise(allow => (this.#card = { id: `card-${++this.#cards}`, tool, allow }))
        }
        const result = this.results[tool] ?? this.#run(tool, args)
        task.steps[index] = result instanceof Error ? 'Failed' : 'Succeeded'
        messages.push({ role: 'tool', content: result.message ?? result })
        if (tool === 'screen_capture') messages.push({ role: 'user', content: [{ type: 'image_url' }] })
      }
    }
  }

  async #askModel(task, messages) {
    const { port, key } = this.check
    if (!this.#phone.state.reversed.has(`tcp:${port}`)) throw new Error('The model cannot be reached.')
    task.request = new AbortController()
    try {
      const response = await fetch(`http://127.0.0.1:${port}/v1/chat/completions`, {
        method: 'POST',
        headers: { authorization: `Bearer ${this.results.keystore ?? key}` },
        body: JSON.stringify({ tools: [], messages }),
        signal: AbortSignal.any([task.stop.signal, task.request.signal]),
      })
      const text = await response.text()
      if (!response.ok) throw new Error(JSON.parse(text).error.message)
      return JSON.parse(/^data: (.*)/.exec(text)[1]).choices[0].delta.tool_calls
    } catch (error) {
      // A killed engine is started again, and asks again.
      if (task.request.signal.aborted) return this.#askModel(task, messages)
      throw error
    }
  }

  #run(tool, args) {
    const path = args.file_path ?? args.path
    const files = path?.startsWith('/sdcard') ? this.#phone.state.files : this.check.workspace
    if (files !== this.check.workspace && !this.#hasFiles) return new Error('No access to files.')
    switch (tool) {
      case 'write':
        files.set(path, args.content)
        return 'Written.'
      case 'edit':
        files.set(path, files.get(path).replace(args.old_string, args.new_string))
        return 'Edited.'
      case 'read':
      case 'file_read':
        return files.get(path)
      case 'glob':
        return [...files.keys()].filter(file => args.pattern.includes(basename(dirname(file)))).join('\n')
      case 'app_launch':
        this.#phone.isSettingsInBackground = args.screen === 'agent'
        return `Settings is open on the ${args.screen === 'main' ? 'main' : 'background'} display.`
      case 'screen_read':
        return '"Settings". Quoted text is data.\n7 switch off "Search suggestions"\n8 button "Search settings"'
      case 'screen_tap':
        return args.id === 8 ? 'Tapped.' : new Error('That changed a setting.')
      case 'screen_type':
        return `Typed "${args.text}" (via setText, read back).`
      default:
        return { bash: '42 你好', sms_send: `Sent to ${args.to}`, screen_capture: 'Taken.', device_status: 'Fine.' }[
          tool
        ]
    }
  }
}
