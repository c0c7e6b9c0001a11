package dev.handset.sim.rules

import dev.handset.rules.RunOutcome.Done
import dev.handset.rules.Skip
import dev.handset.schema.textAt
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

class QueueTest : RuleTest() {
    private val forward = "action: {steps: [{tool: sms_send, args: {to: '+15550100', text: 'Got {trigger.text}'}}]}"
    private val sent get() = effectsOf("sms.sent").map { it.textAt("text") }

    private fun burst(vararg texts: String) = texts.forEach { notify(it, then = 5.seconds) }

    @Test
    fun distinctEventsRunInOrderAMinuteApartAndNoneIsCalledALoop() {
        given(rule("type: notification", forward))
        burst("a", "b", "c")
        pass(5.minutes)
        assertEquals(listOf("Got a", "Got b", "Got c"), sent)
        assertEquals(listOf(0L, 55L, 110L), runs().map { it.lateSeconds })
    }

    @Test
    fun aMachineThatAnswersEachAnswerGetsFour() {
        val answer = "{tool: sms_send, args: {to: '{trigger.from}', text: Away}}"
        given(rule("type: sms", "cooldown: 0s, action: {steps: [$answer]}"))
        while (sent.size == runs().size) happen("sms: {from: '+15550100', text: 'Ticket ${sent.size}'}", 5.seconds)
        assertEquals(List(4) { Done } + Skip.Loop, outcomes)
    }

    @Test
    fun aTextThatComesBackToThisPhoneIsALoop() {
        given(rule("type: sms", forward))
        for (text in listOf("a", "Got a")) happen("sms: {from: '+15550100', text: $text}", then = 5.seconds)
        assertEquals(listOf(Done, Skip.Loop), outcomes)
    }

    @Test
    fun onlyTheEventJustBeforeMakesARepeat() {
        given(rule("type: sms", forward))
        for (text in listOf("ok", "ok", "wait", "ok")) happen("sms: {from: '+15550101', text: $text}", then = 5.seconds)
        pass(5.minutes)
        assertEquals(listOf("Got ok", "Got wait", "Got ok"), sent)
    }

    @Test
    fun aConnectionThatIsOverByItsTurnRunsNothing() {
        given(rule("type: wifi"))
        listOf("Home", "Garden", "off").forEach { happen("wifi: '$it'", then = 15.seconds) }
        pass(5.minutes)
        assertEquals(listOf(Done, Skip.Missed), outcomes)
    }

    @Test
    fun onlyAMessageSitsOutALongCooldown() {
        given("{name: A, trigger: [{type: charging}, {type: headset}, {type: notification}], cooldown: 12h, $forward}")
        happen("charging: true")
        happen("headset: true")
        notify("a", then = 1.days)
        assertEquals(listOf(Done, Skip.TooSoon, Done), outcomes)
    }

    @Test
    fun theCooldownSetsThePause() {
        given(
            rule("type: notification", "cooldown: 10 minutes, $forward"),
            rule("type: notification", "cooldown: 0s, $forward", "B"),
        )
        burst("a", "b")
        pass(20.minutes)
        assertEquals(
            listOf(0L, 595L) to listOf(0L, 0L),
            runs().map { it.lateSeconds } to runs("r2").map { it.lateSeconds },
        )
    }

    @Test
    fun aRepeatWithinTheCooldownIsDropped() {
        given(rule("type: screen, event: unlock", "cooldown: 1h, action: {steps: [{tool: device_status}]}"))
        repeat(3) {
            happen("locked: true", then = 20.minutes)
            happen("locked: false", then = 20.minutes)
        }
        assertEquals(listOf(Done, Skip.TooSoon, Done), outcomes)
    }

    @Test
    fun theQueueOutlastsARebootButNotALongOne() {
        given(rule("type: notification", forward))
        burst("a", "b")
        happen("off: 10", then = 20.minutes)
        burst("c", "d", "e")
        happen("off: 120", then = 3.hours)
        assertEquals(listOf("Got a", "Got b", "Got c"), sent)
        assertEquals(Skip.Missed to 2, runs().last().run { skip to count })
    }

    @Test
    fun theDailyLimitCountsWhatWaits() {
        given(rule("type: notification", forward))
        repeat(60) { notify("m$it", then = Duration.ZERO) }
        pass(2.hours)
        assertEquals((0..49).map { "Got m$it" }, sent)
        assertEquals(10, runs().single { it.skip == Skip.DailyLimit }.count)
    }

    @Test
    fun conditionsMustStillHoldWhenTheTurnComes() {
        given(rule("type: notification", "conditions: {charging: false}, $forward"))
        burst("a", "b")
        happen("charging: true")
        assertEquals(listOf(Done, Skip.Condition), outcomes)
    }

    @Test
    fun aRunByHandHasNoCooldown() {
        given(rule("type: manual"))
        repeat(2) { finish { core.automations.runNow("r1") } }
        assertEquals(listOf(Done, Done), outcomes)
    }

    @Test
    fun eachOfSeveralTriggersFiresAndOneThingHeardTwiceRunsOnce() {
        val triggers = "[{type: daily, time: '9:00'}, {type: weekly, time: '9:00', days: [mon]}, " +
            "{type: notification, keyword: code}, {type: notification, title: Sam}, {type: charging}]"
        given("{name: A, trigger: $triggers, action: {steps: [{tool: device_status}]}}")
        notify("Your code")
        notify("Hello")
        happen("charging: true")
        pass(1.days + 2.hours)
        assertEquals(listOf(2, 3, 4, 0, 0), runs().map { it.trigger })
    }
}
