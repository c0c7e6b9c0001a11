package dev.handset.rules.authoring

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.ToolIndex
import dev.handset.capability.engineTool
import dev.handset.device.AppsPort
import dev.handset.policy.TextSource
import dev.handset.projection.ATTACHED
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.projection.TranscriptProvenance
import dev.handset.rules.texts
import dev.handset.schema.at
import dev.handset.schema.parseTimeOfDay
import dev.handset.tools.clipped
import dev.handset.tools.hasWord
import dev.handset.tools.quoted
import dev.handset.tools.screen.namesWeekday
import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.collections.immutable.toPersistentList
import kotlinx.serialization.json.JsonPrimitive

/** Finds what in the [steps] of a [task] was right only then. [earlier] are the conversation's rows before it. */
internal class TaskReview(
    private val earlier: List<Row>,
    private val task: List<Row>,
    private val steps: List<Repeated>,
    private val tools: ToolIndex,
    private val apps: AppsPort,
) {
    /** A text that the model chose for a step. */
    private class Chosen(val text: String, val meaning: Meaning?, val of: Repeated)

    private val rows = earlier + task
    private val provenance = TranscriptProvenance(listOf(Transcript(rows.toPersistentList())), tools)
    private val calls = task.filterIsInstance<Row.Step>().filter { it.ok == true }
    private val asked = task.filterIsInstance<Row.Prompt>().joinToString("\n") { it.text.substringBefore(ATTACHED) }
    private val shippedTexts = mutableMapOf<String, Set<String>>()

    private val chosen: List<Chosen> = steps.flatMap { each ->
        val tool = checkNotNull(tools.onPhone(each.step.tool))
        each.step.args.flatMap { (name, value) ->
            val meaning = tool.facts.arguments[name]
            val isOneOfFew = tool.descriptor.inputSchema.at("properties", name, "enum") != null
            val isText = (value as? JsonPrimitive)?.isString != false && !isOneOfFew && meaning !in NOT_CONTENT
            if (isText) texts(value).map { Chosen(it, meaning, each) } else emptyList()
        }
    }

    fun usesCodeThatWasRead() = chosen.any { it.meaning?.namesTarget != true && provenance.holdsSecret(it.text) }

    fun cautions(): List<Words> {
        val (ofThatDay, others) = chosen.partition { it.isOfThatDay() }
        return listOfNotNull(
            ofThatDay.inWords()?.let {
                words("caution_day", "These will not move on with the date or the time: {values}.", "values" to it)
            },
            others.filter { it.wasRead() }.inWords()?.let {
                words(
                    "caution_read",
                    "These come from what the task read at the time, and will be the same in every run: {values}.",
                    "values" to it,
                )
            },
            LOOKED_FIRST.takeIf { calls.takeWhile { it !== steps.last().call }.any { it.looksUp() } },
            BY_HAND.takeIf { calls.any { it.tool == "hand_to_user" } },
            BY_POSITION.takeIf { steps.any { "x" in it.step.args || "x1" in it.step.args } },
            WAS_OPEN.takeIf { steps.any { it.call == null } },
            WENT_ON.takeIf { followsUnfinishedWork() },
        )
    }

    private fun List<Chosen>.inWords(): Words? =
        map { verbatim(quoted(it.text.clipped(LONGEST_VALUE))) }.distinct().ifEmpty { null }?.listed()

    /** A date, or what the model worked out from "tomorrow" or "in 20 minutes". */
    private fun Chosen.isOfThatDay(): Boolean {
        if (DATE.containsMatchIn(text)) return true
        if (provenance.isUsers(text)) return false
        if (FROM_NOW.containsMatchIn(asked) && ':' in text && parseTimeOfDay(text) != null) return true
        val isInApp = of.step.expect != null
        return isInApp && FROM_TODAY.containsMatchIn(asked) && (text.any(Char::isDigit) || text.namesWeekday())
    }

    /** Every label was read, but one that comes with the app will be there again. */
    private fun Chosen.wasRead(): Boolean {
        if (provenance.isUsers(text)) return false
        val app = of.step.expect?.app
        if (meaning == Meaning.Label && app != null) {
            return !text.startsWith('#') && text !in shippedTexts.getOrPut(app) { apps.shippedTexts(app) }
        }
        val parts = (NUMBER.findAll(text).map { it.value } + text.trim()).filter {
            it.length > 1 &&
                !provenance.isUsers(it)
        }
        val read = rows.takeWhile { it !== of.call }.mapNotNull { it.textRead() }
        return parts.any { part -> read.any { it.hasWord(part) } }
    }

    /** What a change answers only repeats its arguments, unless it shows the screen. */
    private fun Row.textRead(): String? = when (this) {
        is Row.Prompt -> text.substringAfter(ATTACHED, "")
        is Row.Step -> result?.text?.takeIf { looksUp() || tools.onPhone(tool)?.descriptor?.needsUnlock == true }
        else -> null
    }

    /** At something that changes. Each step checks the screen for itself, and a contact's number stays. */
    private fun Row.Step.looksUp(): Boolean {
        val used = tools.onPhone(tool) ?: return engineTool(tool)?.run { onlyLooks && isGrantable } == true
        val isOfContacts = used.reads?.run { about ?: source } == TextSource.Contacts.wording.english
        return !used.descriptor.risk.hasEffect && used.descriptor.group !in LASTING && !isOfContacts
    }

    private fun followsUnfinishedWork(): Boolean {
        val ending = (earlier.lastOrNull() as? Row.TurnEnd)?.ending ?: return false
        val turn = earlier.dropLast(1).takeLastWhile { it !is Row.TurnEnd }.filterIsInstance<Row.Step>()
        return ending != Ending.Done && turn.any { it.ok == true && tools.mayChangeThePhone(it.tool) }
    }
}

private const val LONGEST_VALUE = 60
private val NOT_CONTENT = setOf(Meaning.App, Meaning.Gesture, Meaning.Widening, Meaning.Setting)
private val LASTING = setOf(Group.Screen, Group.Apps, Group.Memory)

private val NUMBER = Regex("[0-9]+(?:[.,:][0-9]+)*")

private const val MONTH = "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|" +
    "sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"

private val DATE = Regex(
    "(?<![0-9+])(?:20[0-9]{2}[-/._]?(?:0[1-9]|1[0-2])[-/._]?[0-3][0-9]|" +
        "[0-9]{1,2}[./][0-9]{1,2}[./]20[0-9]{2})(?![0-9])|" +
        "[0-9]{1,2}月[0-9]{1,2}|(?<![a-z])$MONTH[.]? [0-9]{1,2}(?![0-9:])|[0-9](?:st|nd|rd|th)? $MONTH(?![a-z])",
    RegexOption.IGNORE_CASE,
)

private val FROM_TODAY = Regex(
    "today|tonight|tomorrow|yesterday|(?:this|next|last) (?:week|month|[a-z]+day)|[今明昨后][天晚早日]|[这本下上]个?(?:周|星期|月)",
    RegexOption.IGNORE_CASE,
)

private val FROM_NOW = Regex(
    "in [a-z0-9. ]{1,20}(?:min|hour)|from now|(?:分钟|小时)[之以]?后",
    RegexOption.IGNORE_CASE,
)

private val LOOKED_FIRST = words(
    "caution_looked",
    "The task looked something up before it acted. The automation does not look, and does the same whatever has changed.",
)
private val BY_HAND = words("caution_by_hand", "You did a part of the task by hand, and that part is not repeated.")
private val BY_POSITION = words(
    "caution_position",
    "A touch goes by its place on the screen, so it would miss if things on that page have moved.",
)
private val WAS_OPEN = words(
    "caution_was_open",
    "The task began in an app that was open already. The automation goes on only if it finds the same page.",
)
private val WENT_ON =
    words("caution_went_on", "What was done before the task was last cut off is not among these steps.")
