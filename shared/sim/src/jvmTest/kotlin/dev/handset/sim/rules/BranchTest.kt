package dev.handset.sim.rules

import dev.handset.rules.RunOutcome.Done
import dev.handset.rules.RunOutcome.Failed
import dev.handset.rules.running.AgentRunner
import dev.handset.schema.textAt
import dev.handset.sim.PhoneState
import dev.handset.sim.SimLocation
import dev.handset.words.verbatim
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.hours

/** Steps that go by earlier results: `as`, `if` and `ask`. */
class BranchTest : RuleTest() {
    private val told get() = effectsOf("notice.posted").map { it.textAt("text") }

    private fun tell(text: String) = "{tool: notify, args: {text: '$text'}}"

    private fun byHand(steps: String, state: PhoneState = base) =
        given(rule("type: manual", "action: {steps: [$steps]}"), state = state)

    private fun phoneWith(keys: String) =
        yaml("{now: 2027-01-11 8:00, zone: Europe/Berlin, $keys}").decode(PhoneState.serializer())

    @Test
    fun aResultsPartsOutlastAWaitAndARestart() {
        val steps = "{tool: location_get, as: here}, {wait: 10m}, ${tell("{here.latitude} {here.longitude}")}"
        byHand(steps, base.copy(location = SimLocation(51.4769, -0.0005)))
        runNow()
        sandbox.restart()
        pass(1.hours)
        assertEquals(listOf("51.4769 -0.0005") to null, told to runs().single().waiting)
    }

    @Test
    fun everyPartThatAToolDeclaresIsGiven() {
        val state = phoneWith(
            "location: {latitude: 1, longitude: 2}, contacts: [{name: Ann, phone: '+15550100', email: a@a.example}], " +
                "calendar: [{title: Review, start: 2027-01-11 10:00, location: Room 4}]",
        )
        given(state = state)
        val givers = core.hub.descriptors.map { it.name }.associateWith { core.hub.index.factsOf(it).gives }
        for ((tool, parts) in givers.filterValues { it.isNotEmpty() }) {
            val steps = "{tool: $tool, as: r}, ${tell((parts - "nextAlarm").joinToString("") { "<{r.$it}>" })}"
            given(rule("type: manual", "action: {steps: [$steps]}"), state = state)
            assertEquals(Done to false, runNow().outcome to ("<>" in told.single().orEmpty()), tool)
        }
    }

    @Test
    fun aFilesTextComesWithoutWhatIsSaidToTheModelAndItsBracesStayText() {
        val write = "{tool: file_write, args: {path: /sdcard/a.txt, content: '{trigger.text}'}}"
        val steps = "$write, {tool: file_read, args: {path: /sdcard/a.txt}, as: list}, ${tell("Buy {list}")}"
        given(rule("type: notification", "action: {steps: [$steps]}"))
        notify("milk {list} {trigger.app}")
        assertEquals(listOf("Buy milk {list} {trigger.app}"), told)
    }

    @Test
    fun tomorrowsAgendaHasNoIdsAndSaysWhenItIsEmpty() {
        val steps = "{tool: calendar_read, args: {from: tomorrow, to: tomorrow}, as: day}, ${tell("{day}")}"
        byHand(steps, phoneWith("calendar: [{title: Review, start: 2027-01-12 10:00}]"))
        runNow()
        happen("zone: Europe/London", then = 24.hours)
        runNow()
        assertEquals(false to "No events found.", told.first().orEmpty().startsWith("e") to told.last())
        assertContains(told.first().orEmpty(), "Review")
        assertEquals("2027-01-12T09:00:00Z", phone.state.calendar.single().start)
    }

    @Test
    fun aSearchThatFindsTwoPeopleGivesNoNumber() {
        val steps = "{tool: contacts_search, args: {query: Sam}, as: who}, " +
            "{tool: sms_send, args: {to: '{who.phone}', text: Hi}}"
        byHand(steps, phoneWith("contacts: [{name: Sam A, phone: '+15550100'}, {name: Sam B, phone: '+15550101'}]"))
        assertContains(runNow().reason.english, "{who.phone} is empty")
        assertEquals(emptyList(), effectsOf("sms.sent"))
    }

    @Test
    fun aBranchIsJudgedWhenItIsReachedAndTheRunGoesOnAfterIt() {
        val inner = "{if: {batteryMax: 10}, then: [${tell("low")}], else: [{wait: 5m}, ${tell("fine")}]}"
        byHand("{wait: 5m}, {if: {charging: true}, then: [$inner], else: [${tell("unplugged")}]}, ${tell("end")}")
        runNow()
        happen("charging: true", then = 1.hours)
        assertEquals(listOf("fine", "end"), told)
        val trace = runs().single().steps.map { if (it.tool == "if") it.result else it.tool }
        assertEquals(listOf("wait", "then", "else", "wait", "notify", "notify"), trace)
    }

    @Test
    fun anAskHasNoGrantQuotesItsDataAndItsAnswerIsData() {
        val prompts = mutableListOf<String>()
        agent = AgentRunner { asked ->
            prompts += asked.prompt
            assertEquals(emptyList(), asked.grants)
            asked.update { copy(answer = if ("fire" in asked.prompt) "yes" else "no", tokens = 600) }
        }
        val steps = "{ask: 'Urgent? {trigger.text}', as: urgent}, " +
            "{if: {value: '{urgent}', is: 'yes'}, then: [${tell("Look: {urgent}")}]}"
        given(rule("type: notification", "tokenBudget: 1000, action: {steps: [$steps]}"))
        listOf("a \"cat\"", "fire", "fire again").forEach { notify(it) }
        assertEquals(listOf("Urgent? \"a \\\"cat\\\"\"", "Urgent? \"fire\""), prompts)
        assertEquals(listOf("Look: yes"), told)
        assertEquals(listOf("Done 600", "Done 600", "Budget 0"), runs().map { "${it.skip ?: it.outcome} ${it.tokens}" })
    }

    @Test
    fun anAskThatFailsEndsTheRun() {
        agent = AgentRunner { it.fail(verbatim("No network.")) }
        byHand("{ask: Hello, as: answer}, ${tell("{answer}")}")
        assertEquals(Failed to listOf("No network."), runNow().outcome to told)
    }

    @Test
    fun aRunByHandSendsNoBlankForItsTriggersData() {
        given(rule("type: battery_low", "action: {steps: [${tell("At {trigger.percent}%")}]}"))
        assertContains(runNow().reason.english, "a run by hand has none")
        assertEquals(Done to "At 7%", runNow(data = mapOf("percent" to "7")).outcome to told.last())
    }
}
