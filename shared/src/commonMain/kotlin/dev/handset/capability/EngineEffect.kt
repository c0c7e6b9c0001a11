package dev.handset.capability

import dev.handset.words.Words
import kotlin.time.Instant

/** Finds out what one of the engine's own tools has changed since a time. Null if that is not known. */
fun interface EngineChanges {
    suspend fun madeBy(call: Call, since: Instant): List<Pair<Words, ThingChange>>?
}

/** A call of one of the engine's own tools, from its intent to its result. */
internal class EngineEffect(private val proposal: Proposal, private val scope: CallScope, activity: ActivityLog) {
    private val call = proposal.call
    private val record = activity.recordOf(scope.errandOf(call), call.tool)
    private val start = activity.clock.now()

    suspend fun intend() {
        scope.recordIntent(call)
        try {
            record.intend(proposal.summary)
        } catch (failure: ToolFailure) {
            scope.recordOutcome(call, ok = false)
            throw failure
        }
    }

    suspend fun end(ok: Boolean, changes: EngineChanges) {
        if (ok) changes.madeBy(call, start)?.let(record::add)
        record.end(hadEffect = ok)
        scope.recordOutcome(call, ok)
    }
}
