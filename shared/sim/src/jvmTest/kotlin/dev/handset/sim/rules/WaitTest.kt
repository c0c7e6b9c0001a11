package dev.handset.sim.rules

import dev.handset.rules.RunOutcome.Done
import dev.handset.rules.RunOutcome.Failed
import dev.handset.rules.RunOutcome.Stopped
import dev.handset.rules.RunOutcome.Waiting
import dev.handset.schema.textAt
import dev.handset.sim.PhoneState
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

class WaitTest : RuleTest() {
    private val text = "{tool: sms_send, args: {to: '+15550100', text: Now}}"
    private val silence = "{tool: sound_mode, args: {mode: silent}}"
    private val modes get() = effectsOf("sound_mode.set").map { it.textAt("mode") }
    private val sentCount get() = effectsOf("sms.sent").size
    private val sentAt get() = runs().flatMap { it.steps }.filter { it.tool == "sms_send" }.map { it.at }

    private fun started(steps: String) {
        given(rule("type: once, at: 2027-01-11 8:01", "action: {steps: [$steps]}"))
        pass(2.minutes)
    }

    private fun utc(time: String) = Instant.parse("2027-01-11T$time:00Z")

    @Test
    fun aWaitIsOnTheAlarmAndHoldsNothingAwake() {
        started("{wait: 10m}, $text")
        assertEquals(listOf(Waiting) to utc("07:11"), outcomes to phone.wakeAlarm.next)
        assertEquals(false to 0, phone.isKeptAwake to core.automations.runCount.value)
        pass(1.hours)
        assertEquals(listOf(Done) to listOf(utc("07:11")), outcomes to sentAt)
    }

    @Test
    fun itGoesOnOnceAfterCrashesAndAReboot() {
        started("$text, {wait: 30m}, $text")
        repeat(3) { sandbox.restart() }
        happen("off: 40", then = 1.hours)
        sandbox.restart()
        pass(1.days)
        assertEquals(listOf(Done) to listOf(utc("07:01"), utc("07:42")), outcomes to sentAt)
    }

    @Test
    fun overAnHourLateItOnlyPutsThingsBackAndSaysSo() {
        started("$silence, {wait: 30m}, $text, {undo: true}")
        happen("off: 180", then = 4.hours)
        assertEquals(listOf("silent", "normal") to 0, modes to sentCount)
        assertContains(effectsOf("notice.posted").single().textAt("text").orEmpty(), "more than an hour ago")
    }

    @Test
    fun anUndoAloneIsNeverTooLate() {
        started("$silence, {wait: 30m}, {undo: true}")
        happen("off: 600", then = 11.hours)
        assertEquals(listOf("silent", "normal") to listOf(Done), modes to outcomes)
    }

    @Test
    fun aTimeOfDayFollowsThePhoneIntoAnotherZone() {
        started("{wait: {until: '12:00'}}, $text")
        happen("zone: Europe/London")
        assertEquals(utc("12:00"), runs().single().resumesAt)
        pass(1.days)
        assertEquals(listOf(utc("12:00")), sentAt)
    }

    @Test
    fun aTimeInTheDataStaysTheSameMoment() {
        given(rule("type: notification", "action: {steps: [{wait: 5m}, {wait: {until: '{trigger.text}'}}, $text]}"))
        notify("2027-01-11T12:00")
        happen("zone: Asia/Shanghai", then = 1.days)
        assertEquals(listOf(utc("11:00")), sentAt)
    }

    @Test
    fun dataThatIsNoTimeOrFarOffFailsTheRun() {
        given(rule("type: notification", "action: {steps: [{wait: {until: '{trigger.text}'}}, $text]}"))
        notify("later")
        notify("2031-01-01")
        assertEquals(listOf(Failed, Failed) to 0, outcomes to sentCount)
        assertContains(runs().first().reason.english, "\"later\", which is no time")
        assertContains(runs().last().reason.english, "over 30 days away")
    }

    @Test
    fun aClockThatIsSetBackAfterwardsRepeatsNothing() {
        started("{wait: {until: '8:30'}}, $text")
        pass(1.hours)
        happen("clock: -120", then = 1.days)
        assertEquals(1, sentCount)
    }

    @Test
    fun whatThePersonHasChangedSinceIsLeftAlone() {
        started("$silence, {tool: volume_set, args: {stream: media, percent: 0}}, {wait: 10m}, {undo: true}")
        val chosen = yaml("{soundMode: vibrate}").decode(PhoneState.serializer()).soundMode
        phone.change { copy(soundMode = chosen) }
        pass(1.hours)
        assertEquals(listOf(Done) to chosen, outcomes to phone.state.soundMode)
        assertEquals(2, effectsOf("volume.set").size)
    }

    @Test
    fun switchingTheRuleOffEndsTheWaitAndPutsThingsBack() {
        endedBy { core.rules.switch("r1", on = false) }
        assertEquals(listOf(Stopped), outcomes)
    }

    @Test
    fun soDoesDeletingIt() = endedBy { core.rules.delete("r1") }

    @Test
    fun soDoesAChangeWhileHandsetIsClosed() = endedBy {
        sandbox.switchOff()
        core.rules.save(core.rules.find("r1").rule.copy(tokenBudget = 5_000), "r1")
        sandbox.restart()
    }

    @Test
    fun aNewNameLeavesItWaiting() {
        started("{wait: 1h}, $text")
        core.rules.save(core.rules.find("r1").rule.copy(name = "B"), "r1")
        pass(2.hours)
        assertEquals(listOf(utc("08:01")), sentAt)
    }

    private fun endedBy(change: () -> Unit) {
        started("$silence, {wait: 1h}, $text, {undo: true}")
        change()
        pass(1.seconds)
        assertEquals(listOf("silent", "normal"), modes)
        pass(1.days)
        assertEquals(0 to 0, sentCount to effectsOf("notice.posted").size)
    }

    @Test
    fun aFailedStepDoesNotLeaveThePhoneSilent() {
        started("$silence, {tool: file_read, args: {path: /sdcard/none.txt}}, {wait: 1h}, {undo: true}")
        assertEquals(listOf("silent", "normal") to listOf(Failed), modes to outcomes)
    }

    @Test
    fun aRehearsedUndoReachesBackOverHundredsOfOtherChanges() {
        val flicker = "{tool: flashlight, args: {on: true}}, {tool: flashlight, args: {on: false}}"
        given(
            rule("type: once, at: '2027-01-11 9:00'", "action: {steps: [$silence, {wait: 7d}, {undo: true}]}"),
            rule("type: interval, everyMinutes: 60", "action: {steps: [$flicker]}", "B"),
        )
        pass(8.days)
        assertEquals(listOf("silent", "normal"), modes)
    }

    @Test
    fun runsWaitSideBySide() {
        given(rule("type: notification", "action: {steps: [{wait: 2h}, $text]}"))
        notify("a")
        notify("b", then = 3.hours)
        assertEquals(listOf(utc("09:00"), utc("09:02")), sentAt)
    }

    private fun until(end: String, change: String = silence) =
        "action: {steps: [$change, {wait: {until: '$end'}}, {undo: true}]}"

    @Test
    fun aSettingGoesBackWhenTheLastRunThatNeedsItEnds() {
        given(rule("type: notification", until("{trigger.text}")))
        listOf("11:00", "13:00", "9:00", "11:00").forEach { notify(it) }
        pass(4.hours)
        happen("off: 5", then = 45.minutes)
        assertEquals(listOf("silent"), modes)
        pass(10.minutes)
        assertEquals(listOf("silent", "normal") to List(4) { Done }, modes to outcomes)
    }

    @Test
    fun twoRulesPutBackInTheReverseOrderAndOnlyWhatBothSetWaits() {
        val first = "{tool: sound_mode, args: {mode: vibrate}}, {tool: flashlight, args: {on: true}}"
        given(
            rule("type: daily, time: 9:00", until("10:00", first)),
            rule("type: daily, time: 9:30", until("11:00"), "B"),
        )
        pass(150.minutes)
        assertEquals(listOf("vibrate", "silent") to false, modes to phone.torch.isOn())
        pass(31.minutes)
        assertEquals(listOf("vibrate", "silent", "vibrate", "normal"), modes)
    }

    @Test
    fun theEarlierRunGoesOnAsSoonAsTheLaterOnesRuleIsDeleted() {
        given(rule("type: daily, time: 9:00", until("10:00")), rule("type: daily, time: 9:30", until("20:00"), "B"))
        pass(3.hours)
        core.rules.delete("r2")
        pass(1.seconds)
        assertEquals(listOf("silent", "normal"), modes)
    }

    @Test
    fun aRunThatEndsAsTheNextIsDueDoesNotCostItItsTurn() {
        given(rule("type: daily, time: 9:00", until("9:00")))
        pass(2.days + 2.hours)
        assertEquals(listOf(Done, Done, Waiting) to "silent", outcomes to modes.last())
    }

    @Test
    fun aWaitingRunIsNotPushedOutOfTheHistory() {
        given(
            rule(
                "type: interval, everyMinutes: 60",
                "conditions: {charging: false}, action: {steps: [{wait: 25d}, $text]}",
            ),
        )
        pass(61.minutes)
        happen("charging: true", then = 26.days)
        assertEquals(1, sentCount)
    }
}
