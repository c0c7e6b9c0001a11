package dev.handset.capability

import dev.handset.capability.ActivityLine.State
import dev.handset.log.StorageFailure
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.json.Json

/**
 * One call's lines in the journal. Until the tool says what it did, one line says what it meant to do.
 * What cannot be stored before an effect fails the call. After it, the line stays unknown.
 */
internal class CallRecord(private val log: ActivityLog, private val errand: Errand, private val tool: String) {
    private var intent: ActivityLine? = null
    private var meant: Words = verbatim(tool)

    fun intend(what: Words?) {
        meant = what ?: return
        intent = beforeEffect { log.write { add(listOf(lineOf(what, State.Unknown))) }.single() }
    }

    /** [hadEffect] is false for a call that failed or changed nothing. */
    fun end(hadEffect: Boolean) {
        val line = takeIntent() ?: return
        afterEffect { if (hadEffect) update(line.id) { it.copy(state = State.Done) } else remove(line.id) }
    }

    fun <S : Any> begin(things: Restorable<S>, key: String, before: S?, undoes: ActivityLine? = null): ActivityLine {
        val what = undoes?.let { takingBack(it.text) } ?: meant
        val line = lineOf(what, State.Unknown, things.changeOf(key, before, after = null)).copy(undoes = undoes?.id)
        return beforeEffect { log.write { put(takeIntent(), line) } }
    }

    suspend fun <S : Any> complete(line: ActivityLine?, things: Restorable<S>, key: String, before: S?) {
        // The tool's own failure says more than that its thing cannot be read back.
        val after = runCatching { things.read(key) }.getOrElse { return }
        val done = lineOf(things.describe(key, before, after), State.Done, things.changeOf(key, before, after))
        val earlier = line ?: takeIntent()
        val linked = done.copy(undoes = line?.undoes)
        afterEffect { if (after == before) earlier?.let { remove(it.id) } else put(earlier, linked) }
    }

    fun add(done: List<Pair<Words, ThingChange?>>) {
        val earlier = takeIntent()
        afterEffect {
            add(done.map { (text, change) -> lineOf(text, State.Done, change) })
            earlier?.let { remove(it.id) }
        }
    }

    private fun takeIntent() = intent.also { intent = null }

    private fun ActivityStore.put(earlier: ActivityLine?, line: ActivityLine) =
        earlier?.let { update(it.id) { line.copy(id = earlier.id) } } ?: add(listOf(line)).single()

    private fun lineOf(text: Words, state: State, change: ThingChange? = null) =
        ActivityLine(errand, log.clock.now(), tool, text, state, change, log.phone)

    private fun <T> beforeEffect(store: () -> T): T = try {
        store()
    } catch (failure: StorageFailure) {
        failed("Nothing was done, because it could not be recorded. ${failure.message}")
    }

    private fun afterEffect(change: ActivityStore.() -> Unit) = try {
        log.write(change)
    } catch (_: StorageFailure) {
        // As a failure it would deny the effect, and invite the same call again.
    }
}

/** Defaults are written too, so that a later change of default cannot alter what was stored. */
internal val stateJson = Json {
    encodeDefaults = true
    ignoreUnknownKeys = true
}

internal fun <S : Any> Restorable<S>.changeOf(key: String, before: S?, after: S?) = ThingChange(
    kind,
    key,
    before?.let { stateJson.encodeToJsonElement(states, it) },
    after?.let { stateJson.encodeToJsonElement(states, it) },
)

internal fun takingBack(what: Words) = words("undo_taking_back", "Take back: {what}", "what" to what)
