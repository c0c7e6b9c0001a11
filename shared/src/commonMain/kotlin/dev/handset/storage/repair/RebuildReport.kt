package dev.handset.storage.repair

import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.verbatim
import dev.handset.words.words

internal fun Rebuild.summary() = words(
    "repair_rebuilt",
    "The database was rebuilt. Conversations: {all}, of which {mended} had gaps, filled from the engine's logs.",
    "all" to conversations,
    "mended" to rebuilt.size,
)

internal fun Rebuild.losses(): List<Words> {
    val tables = words(
        "repair_lost",
        "Some or all of these were lost: {what}. Check them, or restore an earlier backup.",
        "what" to harmedTables.map { CONTENTS[it] ?: verbatim(it) }.listed(),
    )
    val conversations = words(
        "repair_incomplete",
        "These conversations keep their gaps, since their logs are damaged or gone too: {ids}.",
        "ids" to incomplete.map(::verbatim).listed(),
    )
    return listOfNotNull(tables.takeIf { harmedTables.isNotEmpty() }, conversations.takeIf { incomplete.isNotEmpty() })
}

private val CONTENTS = mapOf(
    "setting" to words("repair_settings", "the settings (with the providers and the apps that are off limits)"),
    "session" to words("repair_options", "the conversations' permissions and models"),
    "rule" to words("repair_rules", "rules"),
    "rule_run" to words("repair_runs", "records of rules' runs"),
    "held_call" to words("repair_outbox", "the outbox"),
    "kept_reminder" to words("repair_reminders", "reminders"),
    "past_notification" to words("repair_notifications", "the notification history"),
    "activity" to words("repair_receipts", "receipts"),
    "given_grant" to words("repair_grants", "grants"),
    "draft" to words("repair_drafts", "drafts"),
)
