package dev.handset.android.check

import dev.handset.android.app.Handset
import dev.handset.android.device.HandsetListener
import dev.handset.rules.CallStep
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.RuleRun
import dev.handset.rules.triggers.BootTrigger
import dev.handset.rules.triggers.NotificationTrigger
import dev.handset.rules.triggers.OnceTrigger
import kotlin.time.Duration.Companion.seconds

/** The check's own rules. Their actions are fixed here and change nothing, since no card guards a rule's run. */
internal class CheckRules(private val handset: Handset) {
    private val book = handset.core.rules
    private val own get() = book.rules.value.filter { it.rule.name == NAME }

    /** One at a time. */
    suspend fun add(kind: String) {
        val readStatus = RuleAction(steps = listOf(CallStep("device_status")))
        val soon = handset.core.device.clock.now() + TIMED_DELAY
        val rule = when (kind) {
            "timed" -> Rule(NAME, triggers = listOf(OnceTrigger("$soon")), action = RuleAction(agent = "Device check"))
            "notification" -> Rule(
                NAME,
                triggers = listOf(NotificationTrigger(keyword = CHECK_NAME)),
                action = readStatus,
            )
            "boot" -> Rule(NAME, triggers = listOf(BootTrigger), action = readStatus)
            else -> throw IllegalArgumentException("The check has no rule of the kind $kind.")
        }
        removeAll()
        book.save(rule)
    }

    fun lastRun(): RuleRun? = own.firstNotNullOfOrNull { book.runs(it.id, limit = 1).firstOrNull() }

    suspend fun removeAll() {
        for (stored in own) {
            book.runs(stored.id, limit = 100).mapNotNull { it.session }.forEach { CheckTasks(handset).remove(it) }
            book.delete(stored.id)
        }
        // The shell can post a notification, and cannot take it back.
        val listener = HandsetListener.connected.value ?: return
        listener.activeNotifications.orEmpty()
            .filter { it.packageName == "com.android.shell" && it.tag == CHECK_NAME }
            .forEach { listener.cancelNotification(it.key) }
    }

    private companion object {
        const val NAME = "$CHECK_NAME (temporary)"

        /** Long enough for the phone to be put into Doze first. */
        val TIMED_DELAY = 20.seconds
    }
}
