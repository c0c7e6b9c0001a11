package dev.handset.desktop.cli

import dev.handset.activity.Receipt
import dev.handset.activity.UndoneLine
import dev.handset.activity.remark
import dev.handset.capability.ActivityLine
import dev.handset.words.Words
import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlin.time.Instant

/** A receipt as `--json` prints it. It is public: fields may be added, and never changed. */
@Serializable
data class ShownReceipt(
    val id: Long,
    val at: Instant,
    /** On its phone's clock. */
    val localTime: LocalDateTime,
    val title: Words,
    val session: String?,
    val byRule: Boolean,
    val canUndo: Boolean,
    val lines: List<ShownLine>,
) {
    fun describeLines() = lines.joinToString("\n") { it.describe() }
}

@Serializable
data class ShownLine(val text: Words, val tool: String, val state: ActivityLine.State, val remark: Words?) {
    constructor(line: ActivityLine, remark: Words? = line.remark) : this(line.text, line.tool, line.state, remark)

    /** Further lines are indented more, so that a message's own text cannot pass for another item. */
    fun describe() = "  - " + listOfNotNull(text, remark).joinToString(" — ").replace("\n", "\n      ")
}

fun Receipt.shown(zone: TimeZone) = ShownReceipt(
    id = id,
    at = at,
    localTime = at.toLocalDateTime(zone),
    title = errand.title,
    session = errand.conversation,
    byRule = errand.isRule,
    canUndo = hasChangesInForce,
    lines = lines.map(::ShownLine),
)

const val NOTHING_TO_UNDO = "There is nothing to take back."

fun UndoneLine.shown() = ShownLine(line, problem ?: line.remark)

fun describeUndo(lines: List<UndoneLine>) =
    "Took back ${lines.count { it.isBack }} of ${lines.size}:\n${lines.joinToString("\n") { it.shown().describe() }}"
