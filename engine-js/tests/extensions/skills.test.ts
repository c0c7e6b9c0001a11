import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { APP, scratch, start } from '../support/engine.ts'
import { call, lastResult } from '../support/model.ts'

test('a skill’s files are copied to the agent, also after the app’s cache has been cleared', async () => {
  const folder = scratch()
  const skill = join(folder, 'engine/skills/tea')
  mkdirSync(skill, { recursive: true })
  writeFileSync(join(skill, 'SKILL.md'), '---\nname: tea\ndescription: Ordering tea\n---\nSee menu.txt.')
  writeFileSync(join(skill, 'menu.txt'), 'oolong')
  const { engine, model, phone } = await start([call('skill', { name: 'tea' })], { folder })
  rmSync(join(phone, APP, 'cache'), { recursive: true })
  await engine.turn('go')
  expect(lastResult(model)).toContain(`${APP}/cache/tmp/skill-tea-`)
  expect(globSync('cache/tmp/skill-tea-*/menu.txt', { cwd: join(phone, APP) })).toHaveLength(1)
})
