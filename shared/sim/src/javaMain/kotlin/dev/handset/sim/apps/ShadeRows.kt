package dev.handset.sim.apps

import dev.handset.sim.SimPhone
import dev.handset.sim.press

/**
 * Each notification, and after it each of its buttons. To update a button's row is to press it. That row names its app
 * too, since what is hidden from the agent is found by that name.
 */
internal class ShadeRows(private val phone: SimPhone) : Rows {
    override fun rows(where: Values) = phone.state.notifications.flatMapIndexed { index, posted ->
        val label = phone.tasks.apps[posted.app]?.label ?: posted.app
        listOf(mapOf("label" to label, "package" to posted.app, "detail" to "${posted.title}: ${posted.text}")) +
            posted.buttons.map { mapOf("label" to it, "detail" to label, KEY to "$index $it") }
    }

    override fun update(key: String, changes: Values) {
        val button = key.substringAfter(' ')
        val posted = key.substringBefore(' ').toIntOrNull()?.let(phone.state.notifications::getOrNull)
        phone.press(posted?.takeIf { button in it.buttons } ?: throw AppError("It is gone."), button)
    }
}
