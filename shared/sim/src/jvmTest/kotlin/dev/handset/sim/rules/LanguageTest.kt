package dev.handset.sim.rules

import dev.handset.rules.StoredRule
import dev.handset.rules.readRule
import dev.handset.rules.toYaml
import dev.handset.schema.BadInput
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.time.Duration.Companion.days

/** How steps and lists of triggers are written, and what is said of a mistake. */
class LanguageTest : RuleTest() {
    private val here = "{tool: location_get, as: here}"
    private val light = "{tool: flashlight, args: {on: true}}"
    private val ask = "{ask: Who, as: who}"

    @BeforeTest
    fun start() = given()

    private fun read(text: String) = yaml(text).readRule(core.ruleCheck::fitToSave)

    private fun withSteps(steps: String, trigger: String = "type: notification", more: String = "") =
        rule(trigger, "action: {steps: [$steps]}, $more")

    private fun tell(text: String) = "{tool: notify, args: {text: '$text'}}"

    private fun refused(vararg cases: Pair<String, String>) = cases.forEach { (text, complaint) ->
        val file = if (text.startsWith("{name")) text else withSteps(text)
        assertContains(assertFailsWith<BadInput>(text) { read(file) }.message, complaint, message = text)
    }

    @Test
    fun aRuleReadsBackFromItsYamlAndFromTheStore() {
        val steps = "$here, {wait: 10m}, {wait: {until: '7:00'}}, {ask: 'Is {here} far?', as: far}, " +
            "{if: {value: '{far}', is: 'yes'}, then: [$light, {undo: true}], else: [${tell("{here.latitude}")}]}"
        val rule = read("{name: A, trigger: [{type: boot}, {type: manual}], cooldown: 5m, action: {steps: [$steps]}}")
        assertEquals(rule, read(rule.toYaml()))
        core.rules.save(rule)
        assertEquals(rule, store.rules().single().rule)
    }

    @Test
    fun theLongFormsAndAModelsEmptyKeysMeanTheSame() {
        val step = "{wait: {for: 10m}, args: {}, then: [], undo: false}"
        val long = "{name: A, trigger: [{type: boot}], action: {steps: [$step]}}"
        assertEquals(read(withSteps("{wait: 10m}", "type: boot")), read(long))
        assertContains(read(long).toYaml(), "trigger:\n  type: boot\naction:\n  steps:\n  - wait: 10m\n")
    }

    @Test
    fun aStepIsOfOneKind() = refused(
        "{args: {on: true}}" to "steps[0] needs one of tool, wait, if, undo, ask.",
        "{undo: false}" to "needs one of",
        "{tool: device_status, wait: 5m}" to "has tool and wait, and can have only one",
        "{wait: 5m, as: x}" to "steps[0].as does not go with wait",
        "{ask: Hello}" to "steps[0].as is required with ask",
        "{if: {charging: true}}" to "then is required with if",
        "{if: {charging: true}, then: []}" to "then needs a step",
        "{if: {charging: true}, then: [{tool: flashlite}]}" to "steps[0].then[0].tool names \"flashlite\"",
        "{wiat: 5m}" to "Did you mean \"wait\"?",
    )

    @Test
    fun timesAndSizesAreChecked() = refused(
        "{wait: 10}" to "wait must be a length of time with its unit",
        "{wait: 31d}" to "at most 30 days",
        "{wait: {until: soon}}" to "wait.until must be a time",
        "{wait: {for: 5m, until: '7:00'}}" to "can have only one",
        withSteps(here, more = "cooldown: 2d") to "cooldown must be at most 24h",
        (1..6).fold(here) { inner, _ -> "{if: {charging: true}, then: [$inner]}" } to "nested more than 5 deep",
        "{name: A, trigger: [], action: {steps: [$here]}}" to "trigger must be a list of 1 to 10",
        "{name: A, trigger: [{type: boot}, {type: once, at: x}], action: {steps: [$here]}}" to "trigger[1].at must be",
    )

    @Test
    fun anUndoNeedsAChangeThatCanComeBeforeIt() {
        refused(
            "{undo: true}, $light" to "steps[0] has nothing to undo",
            "$here, {wait: 5m}, {undo: true}" to "steps[2] has nothing to undo",
            "{if: {charging: true}, then: [$light], else: [{undo: true}]}" to "steps[0].else[0] has nothing to undo",
        )
        read(withSteps("{if: {charging: true}, then: [$light]}, {if: {locked: true}, then: [{undo: true}]}"))
    }

    @Test
    fun aWaitUntilAPastDateIsRefusedThoughAStoredOneCanStillBeSwitchedAndDeleted() {
        val text = withSteps("{wait: {until: 2027-01-12 9:00}}, $light")
        val rule = core.rules.replace(id = null, seen = null, read(text)).rule
        pass(2.days)
        val refusal = assertFailsWith<BadInput> { yaml(text).readRule(core.ruleCheck::fitToStore) }
        assertContains(refusal.message, "action.steps[0].wait.until is past. It is")
        sandbox.restart()
        assertEquals(listOf(StoredRule("r1", rule)), core.rules.rules.value)
        core.ruleCheck.fitToStore(rule.copy(enabled = false))
        for (on in listOf(false, true)) assertEquals(on, core.rules.switch("r1", on).rule.enabled)
        core.rules.delete("r1")
        assertEquals(emptyList(), core.rules.rules.value)
    }

    @Test
    fun aPlaceholderMustHaveAValueByThen() = refused(
        "$here, ${tell("{here.lat}")}" to "that step gives only {here}, {here.latitude}",
        "${tell("{here}")}, $here" to "no step has surely given that by then",
        "{if: {charging: true}, then: [$here]}, ${tell("{here}")}" to "no step has surely given that by then",
        "$here, ${tell("{hear.latitude}")}" to "earlier steps give {here}",
        "{tool: location_get}, ${tell("{steps.1.result}")}" to "To use a step's result, name it with as",
        "{tool: location_get}, ${tell("At {location}")}" to "has {location}, which is no placeholder",
        tell("It is {today}") to "has {today}, which is no placeholder",
        "{tool: calendar_read, args: {to: '{trigger.date}'}}" to "uses {trigger.date}, but this trigger gives only",
        "{tool: location_get, as: trigger}" to "another name than trigger",
        withSteps(here, more = "conditions: {value: '{here}', is: x}") to "only a later step can use a result",
        "{if: {anyOf: [{locked: true}, {value: '{trigger.text}', is: '{trigger.x}'}]}, then: [$light]}" to
            "steps[0].if.anyOf[1].is uses {trigger.x}",
    )

    @Test
    fun noResultChoosesWhatAStepActsOnUnlessItIsPinned() {
        val send = "$ask, {tool: sms_send, args: {to: '{who}', text: Hi}}"
        refused(
            send to "args.to is chosen by an earlier result",
            withSteps(send, more = "pinned: {sms_send: {to: '{any}'}}") to "chosen by an earlier result",
            "$ask, {tool: file_delete, args: {path: '{who}'}}" to "chosen by an earlier result",
            "{tool: clipboard_get, as: link}, {tool: app_open_link, args: {url: '{link}'}}" to "an earlier result",
        )
        read(withSteps(send, more = "pinned: {sms_send: {to: ['+15550100', '+15550101']}}"))
    }

    @Test
    fun aPrivateResultIsNotSentToWhoeverAsks() {
        fun reply(text: String) = "{tool: notification_reply, args: {id: '{trigger.id}', text: '$text'}}"
        refused(
            "$here, ${reply("{here}")}" to "would send private data to anyone",
            "$here, {ask: 'Near {here}?', as: near}, ${reply("{near}")}" to "would send private data to anyone",
        )
        val toGroup = "$here, {tool: sms_send, args: {to: '{trigger.n}', text: '{here}'}}"
        refused(
            withSteps("$here, ${reply("{here}")}", trigger = "type: notification, title: Mum") to "to anyone",
            withSteps(toGroup, trigger = "type: sms, from: Mum, matches: '(?<n>[0-9]+)'") to "to anyone",
        )
        read(withSteps("$here, ${reply("{here}")}", trigger = "type: notification, app: Messages, title: Mum"))
        read(withSteps("{ask: 'Answer {trigger.text}', as: answer}, ${reply("{answer}")}"))
    }
}
