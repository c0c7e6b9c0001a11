package dev.handset.sim.rules

import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.rules.running.AgentRunner
import dev.handset.schema.textAt
import dev.handset.sim.meet
import dev.handset.words.verbatim
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes

class NewsTest : RuleTest() {
    private val quiet = "action: {steps: [{tool: dnd_set, args: {on: true}}]}"
    private val withoutAccess = base.copy(denied = setOf(Permission.DoNotDisturb))

    private var seen = 0

    /** What was posted since the last call. */
    private fun news(): List<String> = effectsOf("notice.posted").drop(seen).also { seen += it.size }
        .map { "${it.textAt("title")}: ${it.textAt("text")}" }

    @Test
    fun failuresInARowAreToldOnceAndSuccessNotAtAll() {
        given(rule("type: interval, everyMinutes: 15", quiet), state = withoutAccess)
        pass(3.hours)
        assertContains(news().single(), "A failed: Handset has no permission to change Do Not Disturb")
        val translated = runs().last().reason.worded(mapOf("obstacle_permission" to "没有权限"))
        assertEquals("没有权限 and nobody is there, so nothing was done.", translated)
        phone.meet(Need.Grant(Permission.DoNotDisturb))
        pass(1.hours)
        assertEquals(emptyList(), news())
        phone.change { copy(dnd = false, denied = withoutAccess.denied) }
        pass(1.hours)
        assertEquals(1, news().size)
    }

    @Test
    fun aDailyRuleTellsOfEachDaysFailure() {
        given(rule("type: daily, time: 22:30", quiet), state = withoutAccess)
        pass(3.days)
        assertEquals(3, news().size)
    }

    @Test
    fun eachEventsAnswerStaysInTheShade() {
        agent = AgentRunner { it.update { copy(answer = "About ${data["text"]}") } }
        given(rule("type: notification", "action: {agent: Sum it up}"))
        notify("a")
        notify("b", then = 2.hours)
        notify("c")
        assertEquals(listOf("A: About a", "A: About b", "A: About c"), news())
        assertEquals(3, phone.notices.showing().size)
    }

    @Test
    fun todaysAnswerReplacesYesterdaysAndNothingToReportIsNotShown() {
        val answers = mutableListOf("Rain", "**Nothing to report.**", "Sun")
        agent = AgentRunner { it.update { copy(answer = answers.removeFirst()) } }
        given(rule("type: daily, time: 8:30", "action: {agent: Weather}"))
        pass(3.days)
        assertEquals(listOf("A: Rain", "A: Sun") to 1, news() to phone.notices.showing().size)
    }

    @Test
    fun aQuietRuleKeepsItsAnswerInItsHistoryAndStillTellsOfAFailure() {
        agent = AgentRunner { it.update { copy(answer = "Rain") } }
        given(rule("type: daily, time: 8:30", "quiet: true, action: {agent: Weather}"))
        pass(1.days)
        assertEquals(emptyList<String>() to "Rain", news() to runs().single().answer)
        agent = AgentRunner { it.fail(verbatim("No network.")) }
        pass(1.days)
        assertEquals(listOf("A failed: No network."), news())
    }

    @Test
    fun aRunThatTheUserEndsByChangingItsRuleIsNoNews() {
        val open = "action: {steps: [{tool: app_launch, args: {app: Clock}}]}"
        given(rule("type: daily, time: 8:01", open), state = base.copy(locked = true))
        pass(5.minutes)
        core.rules.switch("r1", on = false)
        pass(1.minutes)
        assertEquals(listOf("11 08:01 Failed") to emptyList(), timeline to news())
    }
}
