package dev.handset.capability

import dev.handset.policy.Reads
import dev.handset.words.Words
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.withContext
import kotlinx.serialization.KSerializer

/** A kind of thing that can be read and put back. A null state means that the thing does not exist. */
interface Restorable<State : Any> {
    /** It is stored. */
    val kind: String

    /** A state holds all that is needed to put the thing back, and nothing that changes by itself. */
    val states: KSerializer<State>

    /** What [describe] shows the model. */
    val reads: Reads?

    suspend fun read(key: String): State?

    /** Makes it so. Returns its key, which is a new one if it had to be made again. Throws [ToolFailure]. */
    suspend fun CallContext.restore(key: String, state: State?): String

    /** A receipt's line, in the past tense. Any pair of states can come, since an undo is described by it too. */
    fun describe(key: String, before: State?, after: State?): Words
}

/** Journals what [change] replaces before it starts, and what it has left once it ends, even by failing. */
suspend fun <State : Any, T> CallContext.changing(things: Restorable<State>, key: String, change: suspend () -> T): T {
    val before = things.read(key)
    val line = record.begin(things, key, before)
    try {
        return change()
    } finally {
        withContext(NonCancellable) { record.complete(line, things, key, before) }
    }
}

/** For a thing that the call has just made. */
suspend fun <State : Any> CallContext.created(things: Restorable<State>, key: String) =
    withContext(NonCancellable) { record.complete(line = null, things, key, before = null) }

/** For what cannot be taken back, in the past tense. */
fun CallContext.didForGood(what: Words) = record.add(listOf(what to null))
