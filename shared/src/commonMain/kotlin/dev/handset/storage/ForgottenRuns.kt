package dev.handset.storage

import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.outbox.HeldCall
import dev.handset.storage.db.Database
import dev.handset.words.words

/** A rule's record of a run quotes the run's conversation. What its limits count stays, and the rest goes. */
internal fun Database.forgetRunsIn(conversation: String) {
    for (row in ruleQueries.runsMentioning(conversation).executeAsList()) {
        val run = decodeOrNull<RuleRun>(row.json)?.takeIf { conversation in it.conversations } ?: continue
        val outcome = if (run.outcome == RunOutcome.Waiting) RunOutcome.Stopped else run.outcome
        val bare = RuleRun(run.rule, run.at, outcome, DELETED, lateSeconds = run.lateSeconds)
            .copy(tokens = run.tokens, costCny = run.costCny, unpricedTokens = run.unpricedTokens)
        ruleQueries.replaceRun(running = 0, toStored(bare), row.position)
        if (run.outbox.isNotEmpty()) dropHeldCallsOf(run, row.rule_id)
    }
}

/** Another run may have asked for the same call, which then stays. */
private fun Database.dropHeldCallsOf(run: RuleRun, ruleId: String) {
    val others = ruleQueries.runs(ruleId, Long.MAX_VALUE).executeAsList().mapNotNull { decodeOrNull<RuleRun>(it.json) }
    val own = run.outbox - others.flatMap { it.outbox }.toSet()
    for (row in outboxQueries.all().executeAsList()) {
        val call = decodeOrNull<HeldCall>(row.json) ?: continue
        if (call.ruleId == ruleId && call.summary in own) outboxQueries.delete(row.id)
    }
}

private val DELETED = words("run_conversation_deleted", "Its conversation was deleted.")
