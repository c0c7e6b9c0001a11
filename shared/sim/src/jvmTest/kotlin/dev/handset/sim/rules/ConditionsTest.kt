package dev.handset.sim.rules

import dev.handset.device.Permission
import dev.handset.device.WakeLock
import dev.handset.rules.Harm
import dev.handset.rules.conditions.ConditionJudge
import dev.handset.rules.conditions.ConditionResult
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.conditions.checked
import dev.handset.rules.conditions.inWords
import dev.handset.rules.readRule
import dev.handset.schema.BadInput
import dev.handset.schema.Place
import dev.handset.session.Settings
import dev.handset.sim.PhoneState
import dev.handset.sim.SimEvent
import dev.handset.sim.SimLocation
import dev.handset.sim.openAsUser
import kotlinx.coroutines.CoroutineScope
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes

private const val HOME = "inArea: {latitude: 52.52, longitude: 13.405}"
private const val CLOCK_APP = "com.android.deskclock"

class ConditionsTest : RuleTest() {
    private val atHome = SimLocation(52.52, 13.405)

    private fun read(text: String) = yaml("{$text}").decode(Conditions.serializer()).checked(Place())

    private fun results(conditions: Conditions, data: String = ""): List<ConditionResult> = finish {
        val judge = ConditionJudge(core.device, WakeLock(phone.power, CoroutineScope(sandbox.time.dispatcher)))
        judge.resultsOf(conditions) { it.replace("{x}", data) }
    }

    private fun List<ConditionResult>.verdict() = when {
        any { it.holds == false } -> false
        all { it.holds == true } -> true
        else -> null
    }

    /** It must be the opposite under `not`. Without an answer, the cause is returned. */
    private fun answer(text: String, data: String = ""): Any? {
        val plain = results(read(text), data)
        assertEquals(plain.verdict()?.not(), results(read("not: {$text}"), data).verdict(), "not $text")
        return plain.verdict() ?: plain.single().why?.english
    }

    private fun answerOn(state: PhoneState, text: String): Any? {
        phone.change { state }
        return answer(text)
    }

    private fun withConditions(text: String, trigger: String = "type: daily, time: 9:00", name: String = "A") =
        rule(trigger, "conditions: {$text}, action: {steps: [{tool: device_status}]}", name)

    @Test
    fun whatThePhoneIsConnectedTo() {
        given()
        val home = base.copy(ssid = "Zoë’s Home", bluetooth = true, bluetoothDevice = "Car")
        val blind = setOf(Permission.BackgroundLocation, Permission.NearbyDevices)
        assertEquals(true, answerOn(home, "ssid: zoe's home, bluetoothDevice: car"))
        assertEquals(listOf(false, false), listOf("ssid: Home", "bluetoothDevice: Ca").map { answer(it) })
        assertEquals(
            listOf("use the location all the time", "see nearby devices").map { "Handset has no permission to $it." },
            listOf("ssid: Home", "bluetoothDevice: Car").map { answerOn(home.copy(denied = blind), it) },
        )
        val radiosOff = home.copy(wifi = false, bluetooth = false, denied = blind)
        assertEquals(false, answerOn(radiosOff, "anyOf: [{ssid: Zoë’s Home}, {bluetoothDevice: Car}]"))
    }

    @Test
    fun whereThePhoneIs() {
        given()
        val cases = listOf(
            atHome to true,
            SimLocation(52.53, 13.405) to false,
            SimLocation(48.1, 11.6, accuracy = 3_000) to false,
            atHome.copy(staleMinutes = 1) to true,
            atHome.copy(accuracy = 2_000) to "The phone's position is too vague.",
            SimLocation(52.523, 13.405, accuracy = 250) to "The phone's position is too vague.",
            atHome.copy(staleMinutes = 30) to "The phone's last position is too old.",
            null to "Location is off.",
        )
        for ((place, expected) in cases) assertEquals(expected, answerOn(base.copy(location = place), HOME), "$place")
        val onlyInUse = base.copy(location = atHome, denied = setOf(Permission.BackgroundLocation))
        assertEquals("Handset has no permission to use the location all the time.", answerOn(onlyInUse, HOME))
    }

    @Test
    fun aPositionIsSoughtOnlyIfItCouldDecideAndOnceForAllRules() {
        val indoors = base.copy(location = atHome.copy(staleMinutes = 60))
        given(
            withConditions("charging: true, $HOME"),
            withConditions("anyOf: [{$HOME}, {charging: false}]", name = "B"),
            withConditions(HOME, name = "C"),
            withConditions("not: {$HOME}", name = "D"),
            withConditions("locked: false", name = "E"),
            state = indoors,
        )
        pass(1.hours + 1.minutes)
        val runs = (1..5).map { runs("r$it").single() }
        assertEquals(listOf(0L, 0L, 5L), listOf(0, 1, 4).map { runs[it].lateSeconds })
        assertEquals(listOf(false, true, null, null, true), runs.map { it.conditions.single().holds })
        assertEquals(
            "It runs only if more than 150 m from 52.52, 13.405, and that could not be found out. " +
                "The phone's last position is too old.",
            runs[3].reason.english,
        )
    }

    @Test
    fun anEventCountsFromItsStartToItsEndUnlessItIsAWholeDay() {
        given()
        fun during(start: String, end: String) =
            answerOn(base.copy(calendar = listOf(SimEvent("Review", "2027-01-$start", "2027-01-$end"))), "inEvent: yes")
        assertEquals(true, during("11 8:00", "11 9:00"))
        assertEquals(false, during("11 7:00", "11 8:00"))
        assertEquals(false, during("11 0:00", "12 0:00"))
        val why = "Handset has no permission to use the calendar."
        assertEquals(why, answerOn(base.copy(denied = setOf(Permission.Calendar)), "inEvent: no"))
    }

    @Test
    fun theAppInFront() {
        given(settings = Settings(offLimits = setOf("com.android.settings")))
        phone.openAsUser(CLOCK_APP)
        assertEquals(listOf(true, true, false), listOf("clock", CLOCK_APP, "Maps").map { answer("app: $it") })
        assertEquals(true, answerOn(base.copy(locked = true), "locked: true, not: {app: Clock}"))
        val service = setOf(Permission.Accessibility)
        assertContains("${answerOn(base.copy(denied = service), "app: Clock")}", "no permission")
        assertContains("${answerOn(base.copy(disconnected = service), "app: Clock")}", "Android")
        phone.openAsUser("com.android.settings")
        assertEquals("The app on the screen is off limits.", answerOn(base, "app: Clock"))
    }

    @Test
    fun valuesAsModelsAndPeopleWriteThem() {
        given()
        fun check(test: String, expected: Any, vararg values: String) =
            values.forEach { assertEquals(expected, answer("value: '{x}', $test", it), "$test of $it") }
        check("is: yes", true, "Yes.", " YES!\n", "**Yes**", "\"yes\"", "true")
        check("is: yes", true, "Yes, it will rain.", "Answer: Yes", "是的。")
        check("is: yes", false, "No.", "Yesterday", "Yes or no?", "I would not say yes.", "", "不是", "是否下雨未知")
        check("is: no", true, "No.", "No it won't", "No — it stays dry", "不是，今天晴。")
        check("is: no", false, "No idea", "Not sure", "Yes.", "No-one knows")
        check("is: Café open", true, "cafe  open.", "“Café Open”")
        check("is: urgent", false, "not urgent", "urgently")
        check("is: 1000", true, "1,000", "1000.00", "1000.")
        check("is: '012345'", false, "12345")
        check("is: '+1 555 010 0199'", true, "+15550100199")
        check("is: ''", true, "", " ")
        check("is: ''", false, "…", ".")
        check("contains: out for delivery", true, "Your parcel is OUT FOR\ndelivery.")
        check("min: -5, max: 20", true, "-5", "20 °C", "It is 3,5 degrees.")
        check("min: 1000", false, "€999.99", "-2,000")
        check("max: 20", "The value is not one number.", "", "cold", "3 to 5")
        phone.change { copy(locale = "de-DE") }
        check("min: 1000", "The number can be read in two ways.", "1.500 €")
        check("min: 1", true, "1.500 €")
    }

    @Test
    fun nestedDaysGoByTheWindowAroundThem() {
        given(state = base.copy(now = "2027-01-16 1:00"))
        assertEquals(true, answer("from: 22:00, to: 2:00, not: {days: [sat, sun]}"))
        assertEquals(false, answer("not: {days: [sat, sun]}"))
    }

    @Test
    fun anyNestingFollowsThreeValuedLogic() {
        given()
        val random = Random(22)
        fun both(a: Boolean?, b: Boolean?) = if (a == false || b == false) false else a?.let { b }
        fun tree(depth: Int): Pair<Conditions, Boolean?> {
            var (conditions, truth) = listOf(
                read("charging: no") to true,
                read("locked: yes") to false,
                read(HOME) to null,
            )
                .random(random)
            if (depth > 0 && random.nextBoolean()) {
                val (inner, holds) = tree(depth - 1)
                conditions = conditions.copy(not = inner)
                truth = both(truth, holds?.not())
            }
            if (depth > 0 && random.nextBoolean()) {
                val choices = List(random.nextInt(1, 4)) { tree(depth - 1) }
                conditions = conditions.copy(anyOf = choices.map { it.first })
                truth = both(truth, choices.map { it.second?.not() }.reduce(::both)?.not())
            }
            return conditions to truth
        }
        repeat(300) {
            val (conditions, truth) = tree(depth = 3)
            val results = results(conditions)
            assertEquals(truth, results.verdict(), "$conditions")
            assertEquals(results.map { it.holds == null }, results.map { it.why != null }, "$conditions")
        }
    }

    @Test
    fun theyReadAsPlainPhrases() {
        val cases = mapOf(
            "not: {ssid: Home}, batteryMax: 30" to "the battery is at 30% or less; not on the Wi-Fi \"Home\"",
            "days: [mon, tue, wed, thu, fri], to: 9:00" to "before 09:00; on Monday to Friday",
            "days: [sun, mon, tue, wed, thu]" to "on Sunday to Thursday",
            "days: [sat, mon, wed]" to "on Monday, Wednesday and Saturday",
            "not: {days: [sat, sun]}" to "not on Saturday or Sunday",
            "not: {anyOf: [{inEvent: true}, {locked: true}]}" to "not in a calendar event; the phone is unlocked",
            "anyOf: [{app: Maps}, {charging: yes, bluetoothDevice: Car}]" to
                "either \"Maps\" is on the screen or (charging and connected to \"Car\" by Bluetooth)",
            "value: '{trigger.text}', contains: code" to "[text] contains \"code\"",
            "value: '{rain}', is: yes" to "[rain] is \"yes\"",
            "not: {value: '{trigger.amount}', min: 100}" to "[amount] is under 100",
        )
        for ((text, expected) in cases) assertEquals(expected, read(text).inWords().joinToString("; "))
    }

    @Test
    fun whatMakesNoSenseIsRefusedWithItsPlace() {
        given()
        val wide = List(20) { "{charging: yes, locked: no, inEvent: no}" }.joinToString()
        val cases = mapOf(
            "not: {}" to "conditions.not needs a condition",
            "anyOf: []" to "conditions.anyOf must be a list of 1 to 20",
            "anyOf: [{locked: yes}, {ssid: ' '}]" to "conditions.anyOf[1].ssid must not be blank",
            "is: yes" to "conditions.is needs value",
            "value: '{trigger.time}'" to "conditions.value needs is, contains, min or max",
            "value: trigger.time, is: a" to "conditions.value must be data in braces",
            "value: '{trigger.time}', min: 2, max: 1" to "conditions.min must not be above max",
            "not: {inArea: {latitude: 91, longitude: 0}}" to "conditions.not.inArea.latitude must be a number from -90",
            "${"not: {".repeat(5)}locked: yes${"}".repeat(5)}" to "is nested too deep",
            "anyOf: [$wide]" to "has more than 50 conditions",
        )
        for ((text, complaint) in cases) {
            val failure =
                assertFailsWith<BadInput>(text) { yaml(withConditions(text)).readRule(core.ruleCheck::fitToStore) }
            assertContains(failure.message, complaint)
        }
    }

    @Test
    fun aRuleLacksWhatItsConditionsNeed() {
        val conditions = "not: {$HOME}, anyOf: [{app: Maps}, {inEvent: yes}, {bluetoothDevice: Car}]"
        given(withConditions(conditions, "type: boot"), state = base.copy(denied = Permission.entries.toSet()))
        val choices = listOf(Permission.Calendar, Permission.Accessibility, Permission.NearbyDevices)
        assertEquals(
            listOf(Permission.BackgroundLocation to Harm.CannotRun) + choices.map { it to Harm.MayFail },
            core.ruleNeeds.lacksOf(core.rules.find("A").rule).map { it.need.permission to it.harm },
        )
    }
}
