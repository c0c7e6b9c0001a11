package dev.handset.activity

import dev.handset.capability.CallContext
import dev.handset.capability.Group
import dev.handset.capability.Plan
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.tool
import dev.handset.capability.writesMemory
import dev.handset.device.PhoneClock
import dev.handset.policy.Risk
import dev.handset.schema.BadInput
import dev.handset.schema.Doc
import dev.handset.schema.Within
import dev.handset.tools.DATA_NOTICE
import dev.handset.tools.page
import dev.handset.tools.quoted
import dev.handset.tools.show
import dev.handset.words.Words
import dev.handset.words.inLines
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.Serializable

internal const val UNDO = "undo"
private const val MAX_LINES = 40

/** [isOn] says whether the user has left a group switched on. What one that is off did is not the model's to undo. */
internal fun activityTools(receipts: Receipts, clock: PhoneClock, isOn: (Group) -> Boolean): List<Tool> =
    listOf(undo(receipts, isOn), activityList(receipts, clock))

@Serializable
internal data class Undo(@Doc("From activity_list.") val receipt: Long? = null)

private fun undo(receipts: Receipts, isOn: (Group) -> Boolean) = plannedTool<Undo>(
    name = UNDO,
    group = Group.Activity,
    risk = Risk.Dangerous,
    description = "Take back all of the last turn's changes, or an earlier receipt's.",
    facts = ToolFacts(danger = words("why_undo", "Whatever has been changed since is left alone.")),
    summary = { words("undo", "Take back the last changes") },
) { (id) ->
    val receipt = receipts.meantBy(id, call.conversationId)
    receipts.obstacleTo(receipt)?.let { failed(it.english) }
    val stays = receipt.lines.filter { it.change == null }
    val card = listOf(words("undo_card", "Take back:")) + abridged(receipt.toTakeBack.map { it.text }) +
        listOfNotNull(words("undo_card_stays", "This stays:").takeIf { stays.isNotEmpty() }) +
        abridged(stays.map { it.text })
    Plan(
        card.inLines(),
        subject = "${receipt.toTakeBack.map { it.id }}",
        writesMemory = receipt.toTakeBack.any { receipts.undoing.toolOf(it)?.writesMemory == true },
    ) { takeBack(receipts, receipt, isOn) }
}

private fun Receipts.meantBy(id: Long?, conversation: String): Receipt = try {
    id?.let(::find) ?: latestFor(conversation)
        ?: failed("There is nothing to take back. activity_list shows earlier receipts.")
} catch (wrong: BadInput) {
    invalidArguments(wrong.message)
}

private suspend fun CallContext.takeBack(receipts: Receipts, receipt: Receipt, isOn: (Group) -> Boolean): ToolResult {
    record.end(hadEffect = false)
    val switchedOff = words("undo_switched_off", "Its tool is switched off.")
    val lines = receipts.undoing.takeBack(receipt, this) { line ->
        switchedOff.takeIf { receipts.undoing.toolOf(line)?.let { isOn(it.group) } == false }
    }
    val (back, left) = lines.partition { it.isBack }
    // Another conversation's words, or what was sent, may hold a password or the text of an app that is off limits.
    val isOwn = receipt.errand.conversation == call.conversationId
    val report = (left + back).map {
        if (isOwn && it.line.change != null) it else UndoneLine(it.line.copy(text = verbatim(it.line.tool)), it.problem)
    }.map { it.inWords() }.let(::abridged).inLines()
    val reads = lines.mapNotNull { receipts.undoing.thingsOf(it.line)?.reads }.distinct()
    val text = "Took back ${back.size} of ${lines.size}. $DATA_NOTICE\n$report"
    return ToolResult(text, unchanged = back.isEmpty()).copy(reads = reads)
}

@Serializable
internal data class ListActivity(@Within(0, 100_000) val offset: Int = 0)

/** It shows none of a receipt's words, for the same reason, and so is no private data. */
private fun activityList(receipts: Receipts, clock: PhoneClock) = tool<ListActivity>(
    name = "activity_list",
    group = Group.Activity,
    risk = Risk.Read,
    description = "List the receipts of earlier tasks and rule runs, the latest first, each with the tools that acted.",
    summary = { words("activity_list", "Read the receipts of earlier tasks") },
) { (offset) ->
    receipts.recent().page("receipts", offset) { receipt ->
        val who = when {
            receipt.errand.isRule -> "the rule ${quoted(receipt.errand.title.english)}"
            receipt.errand.conversation == call.conversationId -> "this conversation"
            else -> "another task"
        }
        val state = receipts.obstacleTo(receipt)?.english ?: "It can be undone."
        "${receipt.id} ${clock.show(receipt.at)}, $who: ${receipt.tools}. $state"
    }
}

private fun abridged(lines: List<Words>): List<Words> {
    val more = words("receipt_more", "and {count} more", "count" to lines.size - MAX_LINES)
    return (lines.take(MAX_LINES) + listOfNotNull(more.takeIf { lines.size > MAX_LINES }))
        .map { words("receipt_item", "• {text}", "text" to it) }
}
