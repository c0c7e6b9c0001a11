package dev.handset.sim.rehearsal.copy

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Plan
import dev.handset.capability.PreparedCall
import dev.handset.capability.Tool
import dev.handset.capability.ToolResult
import dev.handset.policy.TextSource
import dev.handset.policy.Topic
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.CancellationException
import kotlinx.serialization.json.JsonElement

/** In the place of a result that is not known. It passes for a number, a name and a text, and is never shown. */
internal const val STAND_IN_TEXT = "5550100"

/**
 * A call that the copy cannot answer is noted as an omission, and is taken to work, so that the steps after it are
 * still tried. [hasHistory] says whether the real phone keeps past notifications.
 */
internal class StandIns(private val reading: PhoneReading, private val hasHistory: Boolean) {
    /** None uses the screen here, so none waits for an unlock. */
    fun around(tool: Tool) = with(tool) {
        Tool(descriptor.copy(needsUnlock = false), reads, facts, needs, mayNeed) { args ->
            val prepared = prepare(args)
            PreparedCall(prepared.summary) {
                val omission = omissionOf(tool, args)
                // Whether an app is there, and is not off limits, can be told without opening it.
                val isPlanned = omission == null || descriptor.group == Group.Apps
                val plan = if (isPlanned) unlessOmitted { prepared.plan(this) } else null
                omission?.let(reading::note)
                when {
                    plan == null || omission != null -> Plan(prepared.summary) { resultFor(tool) }
                    else -> plan.copy { unlessOmitted { plan.act() } ?: resultFor(tool) }
                }
            }
        }
    }

    private fun omissionOf(tool: Tool, args: JsonElement): Words? = with(tool.descriptor) {
        val ungranted = tool.needs(args).mapNotNull { it.permission }.find { it in reading.promised }
        val namesReminder = group == Group.System && tool.facts.argumentsThatMean(Meaning.Id).isNotEmpty()
        val fetches = group == Group.Files && tool.facts.argumentsThatMean(Meaning.Url).isNotEmpty()
        val readsNotes = tool.reads?.source == TextSource.Notes.wording.english
        when {
            group == Group.Browser || fetches -> ON_THE_WEB
            group == Group.Screen || needsUnlock -> IN_OTHER_APPS
            group == Group.Memory || group == Group.Activity || readsNotes -> OWN_RECORDS
            tool.facts.topic == Topic.Reminders || namesReminder -> OWN_RECORDS
            risk.hasEffect -> null
            ungranted != null -> reading.notYetAllowed(ungranted)
            else -> OWN_RECORDS.takeIf { group == Group.Notifications && hasHistory }
        }
    }

    /** Null if it failed where the copy lacked something. */
    private suspend fun <T> unlessOmitted(work: suspend () -> T): T? {
        val before = reading.omissions.size
        return try {
            work().takeUnless { it is ToolResult && !it.ok && reading.omissions.size > before }
        } catch (failure: Exception) {
            if (failure is CancellationException || reading.omissions.size == before) throw failure
            null
        }
    }

    private fun resultFor(tool: Tool) =
        ToolResult(STAND_IN_TEXT, unchanged = true).copy(parts = tool.facts.gives.associateWith { STAND_IN_TEXT })
}

private val OWN_RECORDS = words("omitted_records", "It uses Handset's own records, which are not copied.")
