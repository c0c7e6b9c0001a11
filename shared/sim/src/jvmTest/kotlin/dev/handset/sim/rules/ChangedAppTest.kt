package dev.handset.sim.rules

import dev.handset.rules.Rule
import dev.handset.rules.RunOutcome
import dev.handset.rules.toYaml
import dev.handset.schema.BadInput
import dev.handset.schema.at
import dev.handset.schema.fileSchemaOf
import dev.handset.schema.textAt
import dev.handset.sim.openAsUser
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.time.Duration.Companion.hours

/** A task is done in one version of an app, and its rule runs in another. */
class ChangedAppTest : TaskTest() {
    private val handover get() = core.handovers.openFor("r1")
    private val touched get() = phone.effects.filter { it.textAt("kind") in setOf("screen.tapped", "screen.typed") }

    private fun latteRule(): String {
        atTheCafe()
        return orderALatte().rule.toYaml()
    }

    private fun expecting(expect: String, tool: String = "screen_tap", args: String = "{text: Latte}") =
        rule("type: manual", "action: {steps: [{tool: $tool, args: $args, expect: $expect}]}")

    @Test
    fun aChangedPageIsNotTouchedAndTheRunSaysWhichStepMetWhat() {
        val rule = latteRule()
        val changes = mapOf(
            ("Your order" to "Subscribe") to "3 was not done: Type \"oat milk\".*Cafe does not show \"Your order\"",
            ("field: Wishes" to "field: Wishes for the chef") to "3 was not done.*does not show \"Wishes\"",
            ("button: Pay" to "button: Pay and subscribe") to "4 was not done: Tap \"Pay\".*does not show \"Pay\"",
        )
        for ((change, said) in changes) {
            atTheCafe(rule, order = ORDER_PAGE.replace(change.first, change.second))
            val run = runNow()
            assertContains(run.reason.english, Regex(said))
            assertEquals(RunOutcome.Failed to run.steps.size - 2, run.outcome to touched.size, change.second)
            assertEquals(emptyList(), effectsOf("cafe.paid"))
            val notice = effectsOf("notice.posted").single()
            assertEquals("Order a latte with oat milk needs you", notice.textAt("title"))
            assertContains(notice.textAt("text").orEmpty(), run.reason.english)
        }
    }

    @Test
    fun aSlowPageAndHarmlessChangesDoNotStopIt() {
        val rule = latteRule()
        val slowAndRearranged = ORDER_PAGE.replace("items: [", "loads: 11000, items: [{text: New!}, {button: Offers}, ")
        atTheCafe(rule, order = slowAndRearranged.replace("€4", "€3"))
        assertEquals(RunOutcome.Done, runNow().outcome)
        assertEquals("oat milk", effectsOf("cafe.paid").single().textAt("wishes"))
        assertNull(handover)
    }

    @Test
    fun aHigherPriceGoesToTheOutboxAndIsNotOfferedTwice() {
        atTheCafe(latteRule(), order = ORDER_PAGE.replace("€4", "€9"))
        assertEquals(1, runNow().outbox.size)
        assertEquals(emptyList(), effectsOf("cafe.paid"))
        assertNull(handover)
    }

    @Test
    fun anotherAppInFrontIsNotTouched() {
        atTheCafe(expecting("{app: Cafe, labels: [Menu]}", args = "{text: Kettle}"))
        phone.openAsUser("com.example.shop")
        assertContains(runNow().reason.english, "Shop is in front, and not Cafe.")
        assertEquals(emptyList(), touched)
    }

    private fun decafRule(): String {
        atTheCafe(order = OPTIONS)
        task("Order a decaf") {
            open("Cafe")
            tap("Latte")
            tap("Decaf")
            tap("Keep")
        }
        return core.rules.save(repeated().rule).rule.toYaml()
    }

    @Test
    fun aSwitchThatIsAsTheTaskLeftItIsNotTappedAndTheRunGoesOn() {
        val rule = decafRule()
        val run = runNow()
        assertEquals(RunOutcome.Done, run.outcome, run.reason.english)
        assertEquals("\"Decaf\" was set so already, and was not tapped.", run.steps[2].outcome?.english)
        assertEquals(2, effectsOf("cafe.kept").size)
        assertContains(call("screen_read"), "switch on \"Decaf\"")

        atTheCafe(rule, order = OPTIONS)
        assertEquals(RunOutcome.Done to null, runNow().run { outcome to steps[2].outcome })
        assertContains(call("screen_read"), "switch on \"Decaf\"")
    }

    @Test
    fun whoeverFinishesIsToldWhichWayASwitchGoes() {
        atTheCafe(decafRule(), order = OPTIONS.replace("Options", "Extras"))
        runNow()
        assertContains(assertNotNull(handover).briefing, "- Tap \"Decaf\", unless it is on already.")
    }

    @Test
    fun aSwitchThatTheStepDoesNotTapMustBeAsExpected() {
        val guarded = "{tool: screen_tap, args: {text: Keep}, expect: {app: Cafe, switches: {Decaf: true}}}"
        val steps = "{tool: app_launch, args: {app: Cafe}}, {tool: screen_tap, args: {text: Latte}}, $guarded"
        atTheCafe(rule("type: manual", "action: {steps: [$steps]}"), order = OPTIONS)
        assertContains(runNow().reason.english, "Cafe does not show \"Decaf\" switched on.")
        assertEquals(emptyList(), effectsOf("cafe.kept"))
    }

    @Test
    fun whoeverFinishesIsToldWhatIsDoneAndOnlyOneDoes() {
        atTheCafe(latteRule(), order = ORDER_PAGE.replace("button: Pay", "button: Check out"))
        runNow()
        sandbox.restart()
        val open = assertNotNull(handover)
        assertEquals(3 to listOf("Tap \"Pay\"."), open.done.size to open.left.map { it.english })
        val (done, left) = open.briefing.split("Left to do")
        assertContains(done, Regex("never do these again:(?s).*Latte.*oat milk"))
        assertFalse("oat milk" in left)

        phone.openAsUser("com.example.shop")
        core.handovers.takeByHand(open)
        assertContains(call("screen_read"), "=\"oat milk\"")
        assertEquals(emptyList(), phone.notices.showing())
        assertNull(handover)
        assertFailsWith<BadInput> { core.handovers.take(open) }
    }

    @Test
    fun aLaterRunOrADayEndsTheOffer() {
        atTheCafe(latteRule(), order = ORDER_PAGE.replace("Your order", "Basket"))
        runNow()
        val first = assertNotNull(handover)
        runNow()
        assertFailsWith<BadInput> { core.handovers.take(first) }
        assertEquals(2, effectsOf("notice.posted").size)
        assertNotNull(handover)
        pass(24.hours)
        assertNull(handover)
    }

    @Test
    fun anExpectationThatCouldNotGuardIsRefusedAndNoModelIsToldOfOne() {
        fun complaint(rule: String) = assertFailsWith<BadInput> { given(rule) }.message
        assertContains(complaint(expecting("{app: Cafe}", "flashlight", "{on: true}")), "only for the screen's tools")
        assertContains(complaint(expecting("{app: Cafe, labels: [' ']}")), "expect.labels[0] must not be blank")
        assertContains(complaint(expecting("{app: Cafe, labels: ['{trigger.day}']}")), "labels[0] uses {trigger.day}")
        assertContains(complaint(expecting("{app: Cafe, lables: [Menu]}")), "Did you mean \"labels\"?")

        val place = arrayOf("properties", "action", "properties", "steps", "items", "properties")
        assertNotNull(fileSchemaOf(Rule.serializer().descriptor).at(*place, "expect", "properties", "labels"))
        val forTheModel = assertNotNull(core.hub.descriptors.single { it.name == "rule_create" }.inputSchema.at(*place))
        assertNull(forTheModel.at("expect"))
    }
}

private const val OPTIONS =
    "{title: Options, items: [{switch: Decaf, bind: app.decaf}, {button: Keep, do: [{effect: cafe.kept}]}]}"
