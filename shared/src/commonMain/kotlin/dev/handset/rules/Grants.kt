package dev.handset.rules

import dev.handset.policy.Grant

val Rule.grantedTools: List<String> get() = allowedTools ?: action.steps.map { it.tool }.distinct()

/** A step is its own pin, since the user has seen it. An id or a point is not, as it says nothing of what is there. */
internal fun Rule.grants(data: TriggerData): List<Grant> = grantedTools.flatMap { tool ->
    val own = action.steps.filter { it.tool == tool }.map {
        if (tool == "notification_reply") it.args else it.args - PLACES
    }
    (listOfNotNull(pinned[tool]).ifEmpty { own }.ifEmpty { listOf(emptyMap()) })
        .map { Grant(tool, data.fill(tool, it)) }
}

private val PLACES = setOf("id", "x", "y", "x1", "y1", "x2", "y2", "milliseconds", "screen", "long")
