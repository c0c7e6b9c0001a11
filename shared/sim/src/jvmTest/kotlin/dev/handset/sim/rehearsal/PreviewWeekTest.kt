package dev.handset.sim.rehearsal

import dev.handset.money.Currency
import dev.handset.provider.Model
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.provider.Vendor
import dev.handset.rules.RuleState
import dev.handset.rules.preview.Finding
import dev.handset.rules.running.TriggerState
import dev.handset.rules.triggers.RoughPlace
import dev.handset.session.Settings
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals

class PreviewWeekTest : Previewer() {
    private val light = "{tool: flashlight, args: {on: true}}"
    private val agent = "{name: A, trigger: {type: daily, time: '9:00'}, action: {agent: Go}}"

    private fun ring(percent: Int) = "{tool: volume_set, args: {stream: ring, percent: $percent}}"

    private fun daily(time: String) = "{type: daily, time: '$time'}"

    @Test
    fun theDaysAreThoseOnWhichItRuns() {
        given()
        val weekend =
            preview(rule(daily("17:00"), light, more = "name: A, conditions: {days: [sat, sun], charging: true}"))
        assertContains(weekend.occasion.whole, "Sat 2027-01-16 17:00")
        assertEquals("It runs 2 times. | Sat 16, Sun 17: 17:00", weekend.week[0].whole)
        assertContains(weekend.week[1].whole, "cannot be foreseen: | charging")
        assertEquals("It costs nothing, as it uses no model.", weekend.cost.whole)

        val later = preview(rule("[{type: monthly, day: 1, time: '9:00'}, {type: charging}]", light)).week
        assertContains(later[0].whole, "It first runs on Mon 2027-02-01 09:00.")
        assertEquals("It runs when the charger connects. When that will be cannot be foreseen.", later[1].whole)
        assertContains(preview(rule("{type: interval, everyMinutes: 15}", light)).week.whole, "50 times in 24 hours")
    }

    @Test
    fun theSunIsThatOfThePhonesPlace() {
        given("location: {latitude: 52.52, longitude: 13.4}")
        assertContains(preview(rule("{type: sun, event: sunset}", light)).week.whole, "It runs 7 times. | Mon 11: 16:1")
        given()
        assertEquals(listOf(Finding.Warning), preview(rule("{type: sun, event: sunset}", light)).week.findings)
    }

    @Test
    fun theSunIsFollowedFromThePlaceThatTheRuleRemembers() {
        val store = MemoryRuleStore()
        given(rules = store)
        val dusk = core.rules.save(rule("{type: sun, event: sunset}", light))
        val berlin = RoughPlace(52.5, 13.4, "Europe/Berlin")
        store.saveState(
            dusk.id,
            RuleState(triggers = listOf(TriggerState(dusk.rule.triggers.single(), place = berlin))),
        )
        assertContains(preview(dusk.rule, replaces = dusk.id).week.whole, "It runs 7 times. | Mon 11: 16:1")
    }

    @Test
    fun aRuleThatAnEventCanStillRunIsNotSaidNeverToRun() {
        given()
        val mixed = rule("[${daily("12:00")}, {type: charging}]", light, more = "name: A, conditions: {from: '22:00'}")
        assertEquals("Nothing is due in these days.", preview(mixed).week.first().whole)
    }

    @Test
    fun anAgentCostsMoneyWhereItsPriceIsKnownAndElseTokens() {
        given(settings = Settings(currency = Currency("EUR")))
        val priced = preview(read(agent))
        assertContains(priced.cost.whole, Regex("About €0[.][0-9]+ a run. [|] About €0[.][0-9]+ for the runs"))
        assertEquals(listOf(Finding.Unknown), priced.steps.findings)

        val local = Provider("local", Vendor.Custom, "https://models.example/v1", listOf(Model("m")))
        given(settings = Settings(listOf(local), ModelChoice("local", "m")))
        assertContains(preview(read(agent)).cost.whole, "About 10,000 tokens a run. | About 70,000 tokens for")
        assertContains(preview(rule("{type: boot}", "{ask: Hi, as: a}")).cost.whole, "About 2,000 tokens a run.")
    }

    @Test
    fun aStepAfterAWaitConflictsAtItsOwnTime() {
        given()
        val loud = core.rules.save(rule(daily("22:02"), ring(100), more = "name: Loud"))
        fun conflicts(time: String, replaces: String? = null) =
            preview(rule(daily(time), "{wait: 1h}", ring(0)), replaces).conflicts.whole
        assertEquals(
            "It conflicts with \"Loud\", first on Mon 2027-01-11 22:02. | " +
                "This one: Set the ring volume to 0% | \"Loud\": Set the ring volume to 100%",
            conflicts("21:00"),
        )
        assertEquals("No conflict was found.", conflicts("22:00"))
        assertEquals("", conflicts("21:00", replaces = loud.id))
        val brief = rule(daily("22:00"), ring(0), "{wait: 1m}", "{undo: true}")
        assertEquals("No conflict was found.", preview(brief).conflicts.whole)
    }

    @Test
    fun rulesOfOneEventConflictUnlessTheirHoursDiffer() {
        given()
        core.rules.save(rule("{type: wifi}", ring(100), more = "name: Day, conditions: {from: '7:00', to: '22:00'}"))
        fun conflicts(percent: Int, from: String) = preview(
            rule("{type: wifi, ssid: Home}", ring(percent), more = "name: A, conditions: {from: '$from', to: '7:00'}"),
        ).conflicts
        assertContains(
            conflicts(0, "21:00").whole,
            "It conflicts with \"Day\", as both run when Wi-Fi \"Home\" connects.",
        )
        assertEquals(listOf(null), conflicts(0, "22:00").findings)
        assertEquals(listOf(null), conflicts(100, "21:00").findings)
    }
}
