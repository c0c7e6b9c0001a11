package dev.handset.desktop.scenario

import dev.handset.rules.triggers.DailyTrigger
import dev.handset.scenario.Event
import dev.handset.scenario.OutboxAnswer
import dev.handset.sim.SimNotification
import dev.handset.sim.openAsUser
import dev.handset.sim.playCall
import dev.handset.sim.post
import dev.handset.sim.pressButtonAsUser
import dev.handset.sim.receiveSms
import dev.handset.sim.rehearsal.Sandbox
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds

/** Lets time pass in a scenario's [sandbox], and its events happen. */
internal class Timeline(private val sandbox: Sandbox) {
    private val phone = sandbox.phone

    suspend fun awaitTimeOf(event: Event) {
        event.at?.let {
            val now = phone.clock.now()
            val next = DailyTrigger(it).slotsAfter(now - 1.milliseconds, phone.clock.zone).first()
            pass(next.instant(phone.clock.zone) - now)
        }
        pass(event.span)
    }

    /** In the middle of a turn, so it waits for no agent. */
    fun passDuringTurn(span: Duration) {
        sandbox.time.pass(span)
        phone.sharedScreen.catchUp()
    }

    fun happen(event: Event, patch: PhonePatch?) {
        if (event.offLimits.isNotEmpty()) {
            sandbox.core.settings.update { it.copy(offLimits = it.offLimits + event.offLimits) }
        }
        patch?.let { phone.change { it.over(this) } }
        event.sms?.let { phone.receiveSms(it.from, it.text) }
        event.call?.let(phone::playCall)
        event.notification?.run { phone.post(SimNotification(app, title, text, reply = reply, buttons = buttons)) }
        event.press?.let(phone::pressButtonAsUser)
        event.open?.let { app ->
            phone.sharedScreen.unlockAfterTimeout()
            phone.openAsUser(app)
            phone.sharedScreen.noteTouch()
        }
    }

    suspend fun answerOutbox(answer: OutboxAnswer) {
        val outbox = sandbox.core.outbox
        val id = outbox.calls().find { it.isWaiting }?.id ?: return
        when (answer) {
            OutboxAnswer.Allow -> sandbox.finish { outbox.allow(id) }
            OutboxAnswer.Dismiss -> outbox.dismiss(id)
        }
        settle()
    }

    suspend fun pass(span: Duration) {
        settle()
        sandbox.pass(span)
        settle()
    }

    /** Until all that was set off has come to rest. A connection must hold for a moment before a rule takes notice. */
    suspend fun settle() {
        sandbox.pass(Duration.ZERO)
        while (true) {
            val end = sandbox.core.automations.shortWaitEnd ?: return
            sandbox.pass((end - phone.clock.now()).coerceAtLeast(1.milliseconds))
        }
    }
}
