package dev.handset.activity

import dev.handset.capability.ActivityLine
import dev.handset.capability.ActivityLine.State
import dev.handset.tools.files.RETENTION_DAYS
import dev.handset.words.Words
import dev.handset.words.words
import kotlin.time.Duration.Companion.days

/** As long as the trash keeps what an undo may have to bring back. */
val UNDO_PERIOD = RETENTION_DAYS.days

/** What one errand did, in the order in which it did it. */
data class Receipt(internal val all: List<ActivityLine>) {
    val id get() = all.first().id
    val errand get() = all.first().errand
    val at get() = all.first().at
    val phone get() = all.first().phone

    /** Many steps in one app make one line. */
    val lines: List<ActivityLine> = all.distinctBy { if (it.isUseOfApp) it.text else it.id }

    /** A turn that undid something and then did more is taken back only to the undo. */
    internal val subjectToUndo get() = lines.filter { it.tool != UNDO }.ifEmpty { lines }

    internal val toTakeBack get() = subjectToUndo.filter { it.change != null && it.state != State.Undone }

    val hasChangesInForce get() = toTakeBack.isNotEmpty()

    /** Such as `volume_set, file_move ×6`. */
    internal val tools: String
        get() = lines.groupingBy { it.tool }.eachCount().entries
            .joinToString { (tool, count) -> if (count == 1) tool else "$tool ×$count" }

    /** Whether an undo that names no receipt means this one. So each such undo goes one step further back. */
    internal val awaitsUndo: Boolean
        get() = all.filter { it.tool != UNDO }.let { own ->
            val changes = own.filter { it.change != null }
            // Nobody means a rule's notice, which may have come at any moment.
            if (changes.isEmpty()) own.isNotEmpty() && !errand.isRule else changes.any { it.state !in SETTLED }
        }
}

private val SETTLED = setOf(State.Undone, State.LeftAlone, State.AlreadyBack)

internal fun List<ActivityLine>.asReceipts() = groupBy { it.errand.id }.values.map(::Receipt)

/** What a person must know besides its text. */
val ActivityLine.remark: Words?
    get() = when (state) {
        State.Unknown -> words("receipt_unknown", "It is not known whether this was done.")
        State.Undoing -> words("receipt_undoing", "An undo of this was cut off.")
        State.Undone -> words("receipt_undone", "Taken back.")
        State.LeftAlone -> words("receipt_left_alone", "Left alone, because it has been changed since.")
        State.AlreadyBack -> words("receipt_already_back", "There was nothing left to take back.")
        State.Done if change != null -> null
        State.Done if isUseOfApp -> words("receipt_in_app", "What was done there cannot be taken back.")
        State.Done -> words("receipt_for_good", "This cannot be taken back.")
    }

fun ActivityLine.inWords(remark: Words? = this.remark): Words =
    remark?.let { words("receipt_line", "{text} — {remark}", "text" to text, "remark" to it) } ?: text
