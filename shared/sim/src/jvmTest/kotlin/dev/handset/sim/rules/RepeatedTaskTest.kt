package dev.handset.sim.rules

import dev.handset.projection.EffectState
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.rules.RuleCommitment
import dev.handset.rules.RunOutcome
import dev.handset.rules.calls
import dev.handset.rules.toYaml
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.schema.BadInput
import dev.handset.schema.textAt
import dev.handset.sim.SimContact
import dev.handset.sim.SimSms
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse

/** What "Do this again" makes of a task, what it warns of, and what it refuses. */
class RepeatedTaskTest : TaskTest() {
    private val refusal get() = assertFailsWith<BadInput> { repeated() }.words.key
    private val cautions get() = repeated().cautions.map { it.key }

    private fun textSam(text: String) = call("sms_send", """{"to": "+15550100", "text": "$text"}""")

    @Test
    fun aTaskOnTheScreenRunsAgainFromWhereverItLeftTheApp() {
        atTheCafe()
        val (rule, cautions) = orderALatte()
        assertEquals("Order a latte with oat milk" to listOf(ManualTrigger), rule.name to rule.triggers)
        assertEquals(emptyList(), cautions)
        assertEquals(listOf(RuleCommitment("Cafe", control = "Pay", upTo = "4 EUR")), rule.commitments)
        assertEquals("{field=\"Wishes\", text=\"oat milk\"}", "${rule.calls[2].args}")
        assertEquals(listOf("Your order", "Navigate up", "Wishes"), rule.calls[2].expect?.labels)

        core.rules.save(rule)
        repeat(2) { assertEquals(RunOutcome.Done to 0L, runNow().run { outcome to tokens }) }
        assertEquals(List(3) { "oat milk" }, effectsOf("cafe.paid").map { it.textAt("wishes") })
    }

    @Test
    fun onlyThatTaskIsRepeatedWithTheTurnsThatWentOnWithIt() {
        given()
        task("Light") { call("flashlight", """{"on": true}""") }
        task("Quiet", Ending.Stopped) { call("dnd_set", """{"on": true}""") }
        call("sound_mode", """{"mode": "vibrate"}""")
        rows += Row.TurnEnd(Ending.Done)
        assertEquals(listOf("flashlight"), repeated(1).rule.calls.map { it.tool })
        assertEquals(listOf("dnd_set", "sound_mode"), repeated(2).rule.calls.map { it.tool })

        task("Dim", Ending.Stopped) { call("brightness_set", """{"percent": 5}""") }
        assertEquals("again_unfinished", refusal)
        task("Go on") { call("flashlight", """{"on": false}""") }
        assertEquals(listOf("caution_went_on"), cautions)
    }

    @Test
    fun theWayBackFromWhereTheAppWasFoundIsLeftOut() {
        atTheCafe()
        orderALatte()
        task("Another latte") {
            open("Cafe")
            repeat(2) { call("screen_key", """{"key": "back"}""") }
            tap("Latte")
        }
        assertEquals(listOf("app_launch", "screen_tap"), repeated().rule.calls.map { it.tool })
        task("With oat milk") { type("Wishes", "oat milk") }
        assertEquals(listOf("app_launch", "screen_type"), repeated().rule.calls.map { it.tool })
        assertEquals(listOf("caution_was_open"), cautions)
    }

    @Test
    fun aPasswordOrACodeIsNeverStored() {
        val login = "{title: Log in, items: [{field: Password, bind: password, password: true}]}"
        val sms = listOf(SimSms(from = "+15550199", text = "Your code is 482913"))
        atTheCafe(order = login, state = onMainDisplay.copy(sms = sms))
        task("Log in with hunter2") {
            open("Cafe")
            tap("Latte")
            call("screen_type", """{"field": "Password", "text": "hunter2"}""")
        }
        assertEquals("again_password", refusal)
        // As an export marks it.
        task("Tell Sam") { textSam("It is [password]") }
        assertEquals("again_password", refusal)
        task("Send Sam the code") {
            call("sms_read")
            textSam("482913")
        }
        assertEquals("again_code", refusal)
    }

    @Test
    fun whatCannotBeFoundAgainIsRefused() {
        atTheCafe(order = "{title: Extras, items: [{button: Add}, {button: Add}]}")
        task("Add the second") {
            open("Cafe")
            tap("Latte")
            tap("Add")
        }
        assertEquals("again_no_label", refusal)
        notify("Hello")
        val id = call("notification_list").lines().single { "Hello" in it }.substringBefore(' ')
        task("Dismiss it") { call("notification_dismiss", """{"id": "$id"}""") }
        assertEquals("again_one_thing", refusal)
        task("How is the battery?") { call("device_status") }
        assertEquals("again_nothing", refusal)
        task("Tell Sam") { rows += Row.Step("sms_send", "{}", Row.Step.Result(false, ""), EffectState.Intended) }
        assertEquals("again_unknown", refusal)
    }

    @Test
    fun whatWasReadOrIsOfThatDayIsPointedOut() {
        given(state = base.copy(battery = 37, contacts = listOf(SimContact("Sam Lee", "+15550100"))))
        task("Text Sam that I am late") {
            call("contacts_search", """{"query": "Sam"}""")
            textSam("Running late, sorry")
        }
        assertEquals(emptyList(), cautions)
        task("Tell Sam my battery") {
            call("device_status")
            textSam("It is at 37%")
        }
        assertEquals(listOf("caution_read", "caution_looked"), cautions)
        assertContains(repeated().cautions.first().english, "\"It is at 37%\"")

        val ofThatDay = mapOf(
            "Lunch tomorrow" to """calendar_add {"title": "Lunch", "start": "2027-01-12T12:00"}""",
            "Wake me in half an hour" to """alarm_set {"time": "08:30"}""",
            "半小时后叫醒我" to """alarm_set {"time": "08:30"}""",
            "Note the day" to """clipboard_set {"text": "Seen on 11 January"}""",
            "记下日期" to """clipboard_set {"text": "1月11日"}""",
            "A new log" to """file_write {"path": "log-20270111.txt", "content": "Begun"}""",
        )
        val ofAnyDay = mapOf(
            "Wake me at 7 tomorrow" to """alarm_set {"time": "07:00"}""",
            "Tea in 20 minutes" to """reminder_set {"text": "Tea", "at": "in 20m"}""",
            "Copy it" to """clipboard_set {"text": "Market 12, call +4920270111"}""",
        )
        for ((prompt, made) in ofThatDay + ofAnyDay) {
            rows.clear()
            task(prompt) { call(made.substringBefore(' '), made.substringAfter(' ')) }
            assertEquals(listOfNotNull("caution_day".takeIf { prompt in ofThatDay }), cautions, prompt)
        }
    }

    @Test
    fun aRowThatWasChosenFromTheScreenIsPointedOutAndMarksNoOtherPage() {
        val sms = listOf(SimSms(from = "+15550100", text = "Lunch?"))
        given(state = onMainDisplay.copy(sms = sms, contacts = listOf(SimContact("Sam Lee", "+15550100"))))
        task("Open the latest message") {
            open("Messages")
            tap("Sam Lee")
        }
        assertContains(repeated().cautions.single().english, "the same in every run: \"Sam Lee\".")
        assertFalse("Lunch" in repeated().rule.toYaml())
    }
}
