package dev.handset.activity

import dev.handset.capability.ActivityLine
import dev.handset.capability.ActivityLine.State
import dev.handset.capability.ActivityLog
import dev.handset.capability.CallContext
import dev.handset.capability.Need
import dev.handset.capability.Restorable
import dev.handset.capability.ThingChange
import dev.handset.capability.Tool
import dev.handset.capability.ToolDescriptor
import dev.handset.capability.ToolFailure
import dev.handset.capability.Unmet
import dev.handset.capability.failed
import dev.handset.capability.stateJson
import dev.handset.device.PermissionMissing
import dev.handset.device.ServiceDown
import dev.handset.words.WordedException
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlinx.serialization.json.JsonElement

/** What has become of one [line]. It is still in force if there is a [problem]. */
class UndoneLine(val line: ActivityLine, val problem: Words? = null) {
    val isBack get() = line.state == State.Undone

    fun inWords() = line.inWords(problem ?: line.remark)
}

/** Takes back a receipt's changes, the last first, through the [Restorable]s of the [tools]. */
internal class Undoing(private val log: ActivityLog, tools: List<Tool>) {
    private val byKind = tools.filter { it.facts.restores != null }.associateBy { it.facts.restores?.kind }
    private val oneAtATime = Mutex()

    fun thingsOf(line: ActivityLine): Restorable<*>? = byKind[line.change?.kind]?.facts?.restores

    /** One that changes such things. The line's own may be an undo. */
    fun toolOf(line: ActivityLine): ToolDescriptor? = byKind[line.change?.kind]?.descriptor

    /** Returns each of its lines, in their own order. [obstacleTo] says why one must stay. */
    suspend fun takeBack(
        receipt: Receipt,
        call: CallContext,
        obstacleTo: (ActivityLine) -> Words? = { null },
    ): List<UndoneLine> = oneAtATime.withLock {
        receipt.subjectToUndo.asReversed().map { shown ->
            // Anew, since taking back a later line may have given its thing another key.
            val line = log.store.find(shown.id) ?: shown
            val things = thingsOf(line)
            if (things == null || line.state == State.Undone) return@map UndoneLine(line)
            obstacleTo(line)?.let { UndoneLine(line, it) } ?: call.attempt(things, line)
        }.asReversed()
    }

    /** One line's failure leaves the others to be taken back. */
    private suspend fun CallContext.attempt(things: Restorable<*>, line: ActivityLine): UndoneLine {
        var hasWaited = false
        while (true) {
            val need = try {
                return UndoneLine(takeBack(things, line))
            } catch (failure: Exception) {
                currentCoroutineContext().ensureActive()
                needBehind(failure) ?: return UndoneLine(line, notDone(reasonOf(failure)))
            }
            if (hasWaited || !obtain(need)) return UndoneLine(line, notDone(need.plea))
            hasWaited = true
        }
    }

    private suspend fun <S : Any> CallContext.takeBack(things: Restorable<S>, line: ActivityLine): ActivityLine {
        val change = checkNotNull(line.change)
        val wanted = things.decode(change.before)
        val now = things.read(change.key)
        if (now == wanted) return mark(line, if (line.state == State.Undoing) State.Undone else State.AlreadyBack)
        if (now != things.decode(change.after)) return mark(line, State.LeftAlone)
        // It may have been made again under a key that was never stored, and must not be made twice.
        if (now == null && line.state == State.Undoing) return line
        val own = record.begin(things, change.key, now, undoes = line)
        mark(line, State.Undoing)
        var key = change.key
        try {
            key = with(things) { restore(key, wanted) }
        } catch (failure: Exception) {
            currentCoroutineContext().ensureActive()
            record.complete(own, things, key, now)
            mark(line, line.state)
            throw failure
        }
        return withContext(NonCancellable) {
            record.complete(own, things, key, now)
            if (now == null) follow(change, key, line.phone)
            if (things.read(key) == now) {
                mark(line, line.state)
                failed("The phone ignored it.")
            }
            markUndone(line)
        }
    }

    /** A thing that was made again has a new [key], by which its earlier changes must find it. */
    private fun follow(change: ThingChange, key: String, phone: String) = log.write {
        for (earlier in ofThing(change.kind, change.key).filter { it.phone == phone }) {
            update(earlier.id) { it.copy(change = it.change?.copy(key = key)) }
        }
    }

    /** What an undo had taken back is in force again once that undo is taken back, and so on down the chain. */
    private fun markUndone(line: ActivityLine): ActivityLine {
        val earlier = generateSequence(line) { it.undoes?.let(log.store::find) }.drop(1)
        earlier.forEachIndexed { depth, each -> mark(each, if (depth % 2 == 0) State.Done else State.Undone) }
        return mark(line, State.Undone)
    }

    private fun mark(line: ActivityLine, state: State) =
        log.write { update(line.id) { it.copy(state = state) } } ?: line.copy(state = state)
}

private fun <S : Any> Restorable<S>.decode(state: JsonElement?) =
    state?.let { stateJson.decodeFromJsonElement(states, it) }

private fun notDone(why: Words) = words("undo_not_done", "It could not be taken back. {why}", "why" to why)

private fun reasonOf(failure: Exception) = (failure as? ToolFailure)?.result?.reason
    ?: (failure as? WordedException)?.words
    ?: verbatim(failure.message ?: "$failure")

private fun needBehind(failure: Exception) = when (failure) {
    is Unmet -> failure.need
    is PermissionMissing -> Need.Grant(failure.permission)
    is ServiceDown -> Need.Reconnect(failure.permission)
    else -> null
}
