package dev.handset.desktop.bench

import dev.handset.desktop.host.Home
import dev.handset.desktop.projectRoot
import dev.handset.log.LogEntry
import dev.handset.log.LogEvent
import dev.handset.projection.Transcript
import dev.handset.projection.after
import dev.handset.schema.parseJson
import dev.handset.session.SessionOptions
import dev.handset.session.SessionStore
import dev.handset.session.transcriptOf
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject
import java.lang.ref.Reference
import kotlin.random.Random

private const val TURN = 1_000
private const val OPENINGS = 100

/** Turns as the engine logs them, with answers of about a thousand words, drawn from the manual, a word at a time. */
private class Talk(private val store: SessionStore, private val id: String) {
    private var seq = 0
    private var transcript = Transcript()
    var textBytes = 0

    init {
        store.save(id, SessionOptions())
    }

    private fun event(type: String, data: String, more: String = ""): LogEvent {
        val time = 1_800_000_000_000 + seq * 20 + random.nextInt(20)
        return LogEvent(parseJson("""{"type":"$type","seq":${seq++},"time":$time,"data":$data$more}""").jsonObject)
    }

    private fun nextTurn(from: Int): List<LogEvent> {
        val answer = words.subList(from, from + TURN - 5)
        val block = """{"type":"text","text":${JsonPrimitive(answer.joinToString(""))}}"""
        textBytes += answer.sumOf { it.encodeToByteArray().size }
        fun chunk(body: String) = event("assistant/chunk", """{"turn":1,"step":1,"chunk":$body}""")
        val prompt = """{"source":{"kind":"user"},"content":[{"type":"text","text":"Go on"}]}"""
        val start = listOf(event("turn/start", "{}"), event("user/message", prompt))
        val chunks = answer.map { chunk("""{"type":"text-delta","index":0,"text":${JsonPrimitive(it)}}""") } +
            chunk("""{"type":"block-end","index":0,"block":$block}""")
        val sources = ""","sourceEventSeqs":${chunks.map { it.seq }}"""
        val message = event("assistant/message", """{"message":{"content":[$block]}}""", sources)
        return start + chunks + message + event("turn/end", """{"reason":{"kind":"completed"}}""")
    }

    /** Microseconds for each event, which comes to the same as milliseconds for the turn. */
    fun turn(from: Int = random.nextInt(words.size - TURN)): Double {
        val events = nextTurn(from)
        return millis {
            for (batch in events.chunked(250)) {
                transcript = batch.fold(transcript, Transcript::after)
                store.append(batch.map { LogEntry(id, it) })
            }
        }
    }

    private companion object {
        val random = Random(1)
        val words = projectRoot.resolve("docs").listFiles().orEmpty().filter { it.extension == "md" }.sorted()
            .flatMap { Regex("""\s*\S+""").findAll(it.readText()).map(MatchResult::value) }
    }
}

/** Of many copies, so that what else comes and goes in the heap does not count. */
private fun heldKib(copies: Int, open: () -> Transcript): Double {
    fun used() = Runtime.getRuntime().apply { repeat(4) { gc() } }.run { totalMemory() - freeMemory() }
    val before = used()
    val held = List(copies) { open() }
    return (used() - before).also { Reference.reachabilityFence(held) } / 1024.0 / copies
}

fun storeSamples(home: Home): List<Sample> {
    val textBytes = home.withSessions { store ->
        val talk = Talk(store, "long").apply { repeat(99) { turn() } }
        // Both end with the same answer, since one letter outside Latin-1 doubles the size of a string.
        talk.turn(from = 0)
        check(store.read("long").count() == 100 * TURN)
        talk.textBytes
    }
    val stored = home.folder.toFile().walk().filter { it.isFile }.sumOf { it.length() }
    return listOf(mapOf("textSize" to textBytes / 1024.0, "databaseSize" to stored / 1024.0)) +
        home.withSessions { store ->
            Talk(store, "short").turn(from = 0)
            fun opening(id: String) = millis { repeat(OPENINGS) { store.tailOf(id) } } / OPENINGS
            val opening = warm { mapOf("openLong" to opening("long"), "openShort" to opening("short")) } +
                warm { mapOf("readAll" to millis { store.transcriptOf("long") }) }
            val held = mapOf(
                "holdLong" to heldKib(copies = 2_000) { store.tailOf("long") },
                "holdShort" to heldKib(copies = 2_000) { store.tailOf("short") },
            )
            val late = Talk(store, "late").apply { repeat(100) { turn() } }
            var fresh = 0
            opening + held + warm {
                val (early, later) = Talk(store, "early${fresh++}").apply { turn() }.turn() to late.turn()
                mapOf("storeEarly" to early, "storeLate" to later, "storeRate" to 1e6 / later)
            }
        }
}
