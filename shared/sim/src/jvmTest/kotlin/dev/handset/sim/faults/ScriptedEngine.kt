package dev.handset.sim.faults

import dev.handset.engine.Engine
import dev.handset.engine.EngineFailure
import dev.handset.schema.at
import dev.handset.schema.flagAt
import dev.handset.schema.listAt
import dev.handset.schema.longAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.wire.Request
import dev.handset.wire.Routes
import dev.handset.wire.WireNotification
import dev.handset.wire.wireJson
import dev.handset.words.Words
import dev.handset.words.verbatim
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.delay
import kotlinx.coroutines.job
import kotlinx.coroutines.launch
import kotlinx.coroutines.plus
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.coroutines.yield
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.decodeFromJsonElement
import kotlinx.serialization.json.encodeToJsonElement
import kotlin.random.Random

/** The calls of one task. Each has a [marker] of its own, which shows in its effect. */
data class PlannedCall(val marker: String, val tool: String) {
    val args: JsonElement = parseJson(
        when (tool) {
            "sms_send" -> """{"to": "+15550100", "text": "$marker"}"""
            "alarm_set" -> """{"time": "07:00", "label": "$marker"}"""
            "calendar_add" -> """{"title": "$marker", "start": "2027-01-13"}"""
            "undo" -> "{}"
            else -> """{"url": "sms:$marker"}"""
        },
    )
}

fun callsOf(task: String): List<PlannedCall> = with(Random(task.hashCode())) {
    val tools = listOf("sms_send", "alarm_set", "calendar_add", "calendar_add", "app_open_link", "undo")
    List(nextInt(1, 4)) { PlannedCall("mark-$task-$it", tools.random(this)) }
}

/**
 * Stands in for dsh in virtual time, with its habits: it announces events before it stores them, and repairs an open
 * turn when it resumes. Its model is careless, and repeats any call whose result it has not seen.
 */
class ScriptedEngine(
    private val world: World,
    private val routes: Routes,
    private val onLost: suspend (Words) -> Unit,
) : Engine {
    private val life = Job(world.hostScope.coroutineContext.job)
    private val scope = world.hostScope + life
    private val gone = CompletableDeferred<Unit>()
    private val sessions = mutableMapOf<String, Session>()
    private var isHung = false

    /** The markers of the calls that it is waiting for. An effect of any other is late. */
    val awaited = mutableSetOf<String>()

    override val isRunning get() = !gone.isCompleted

    fun hang() {
        isHung = true
    }

    fun crash() {
        if (!life.isActive) return
        life.cancel()
        world.hostScope.launch {
            life.join()
            onLost(verbatim("The engine crashed."))
            gone.complete(Unit)
        }
    }

    override suspend fun kill() {
        life.cancelAndJoin()
        gone.complete(Unit)
    }

    override suspend fun shutDown() {
        sessions.values.forEach { it.checkpoint() }
        kill()
    }

    override suspend fun <Params> notify(method: WireNotification<Params>, params: Params) = Unit

    override suspend fun <Params, Result> call(method: Request<Params, Result>, params: Params): Result {
        val answer = scope.async {
            serve(method.name, wireJson.encodeToJsonElement(method.params, params)).also { tick() }
        }
        answer.join()
        if (answer.isCancelled) gone.await().also { throw EngineFailure("The engine has gone.") }
        return wireJson.decodeFromJsonElement(method.result, parseJson(answer.await()))
    }

    private suspend fun serve(method: String, params: JsonElement): String {
        tick()
        val id = params.textAt("sessionId") ?: return "{}"
        val session = sessions.getOrPut(id) { Session(id) }
        when (method) {
            "session/resume" -> session.resume(checkNotNull(params.longAt("fromSeq")).toInt())
            "session/cancel" -> session.cancel()
            "session/requeue" -> session.requeue(params.textAt("messageId"))
            "session/prompt" -> {
                val text = params.listAt("contentBlocks").first().textAt("text")
                val kind = if (params.flagAt("fromHost") && world.bug != Bug.ResumesAgain) "plugin" else "user"
                val message = """{"id": "m${world.nextId()}", "source": {"kind": "$kind"},
                    "content": [{"type": "text", "text": ${JsonPrimitive(text)}}]}"""
                session.enqueue(parseJson(message))
                return """{"messageId": "m"}"""
            }
        }
        return "{}"
    }

    private suspend fun tick() {
        world.step()
        yield()
        if (isHung) awaitCancellation()
    }

    private suspend fun tell(method: String, params: String) = routes.onNotification(method, parseJson(params))

    private inner class Session(private val id: String) {
        private val log = world.engineLogs[id].orEmpty().toMutableList()
        private val inbox = mutableListOf<JsonElement>()
        private var turns: Job? = null
        private val ids = """"sessionId": "$id", "rootSessionId": "$id""""

        fun checkpoint() = world.engineLogs.set(id, log.toList())

        private fun add(type: String, data: String) =
            parseJson("""{"type": "$type", "seq": ${log.size}, "time": 0, "data": $data}""").also { log += it }

        private suspend fun announce(event: JsonElement) = tell("session.event", """{$ids, "event": $event}""")

        private suspend fun emit(type: String, data: String = "{}") = announce(add(type, data))

        private fun ofType(type: String) = log.filter { it.textAt("type") == type }.map { it.at("data") }

        private fun result(callId: String?, ok: Boolean, text: String) = """{"message": {"content": [
            {"toolCallId": "$callId", "isError": ${!ok}, "content": [{"type": "text", "text": "$text"}]}]}}"""

        private fun answers() = ofType("tool/result").map { it.listAt("message", "content").first() }

        private fun closeTurn(kind: String): List<JsonElement> {
            val last = log.lastOrNull { it.textAt("type") in listOf("turn/start", "turn/end") }
            if (last.textAt("type") != "turn/start") return emptyList()
            val open =
                ofType("tool/call").map { it.textAt("callId") } - answers().map { it.textAt("toolCallId") }.toSet()
            return open.map { add("tool/result", result(it, ok = false, "unknown")) } +
                add("turn/end", """{"reason": {"kind": "$kind"}}""")
        }

        suspend fun resume(fromSeq: Int) {
            while (log.size < fromSeq && world.bug != Bug.LogNotMended) {
                log +=
                    routes.onRequest("session/events", parseJson("""{$ids, "fromSeq": ${log.size}}""")).listAt("events")
                        .ifEmpty { return }
            }
            closeTurn("interrupted")
            checkpoint()
            log.drop(fromSeq).forEach { announce(it) }
            val waiting = ofType("agent/inbox/spliced").sumOf {
                it.listAt("inserted").size -
                    (it.longAt("removedCount") ?: 0)
            }
            if (waiting > 0) emit("agent/inbox/spliced", """{"removedCount": $waiting, "outcome": "canceled"}""")
        }

        suspend fun requeue(messageId: String?) = enqueue(
            ofType("agent/inbox/spliced").flatMap { it.listAt("inserted") }.first { it.textAt("id") == messageId },
        )

        suspend fun enqueue(message: JsonElement) {
            emit("agent/inbox/spliced", """{"start": ${inbox.size}, "inserted": [$message]}""")
            inbox += message
            if (turns?.isActive == true) return
            tell("session.status", """{$ids, "status": "running"}""")
            turns = scope.launch {
                while (inbox.isNotEmpty()) turn()
                tell("session.status", """{$ids, "status": "idle"}""")
            }
        }

        suspend fun cancel() {
            val running = turns?.takeIf { it.isActive } ?: return
            emit("agent/inbox/spliced", """{"removedCount": ${inbox.size}, "outcome": "canceled"}""")
            inbox.clear()
            running.cancelAndJoin()
            closeTurn("aborted").forEach { announce(it) }
            tell("session.status", """{$ids, "status": "idle"}""")
        }

        private suspend fun turn() {
            val message = inbox.removeAt(0)
            emit("turn/start")
            emit("agent/inbox/spliced", """{"removedCount": 1}""")
            tick()
            emit("user/message", "$message")
            val task = ofType("user/message").mapNotNull { it.listAt("content").first().textAt("text") }
                .lastOrNull { '[' !in it }
            val seen = answers().filter { "unknown" !in "$it" }.map { it.textAt("toolCallId")?.substringBefore('#') }
            for (call in callsOf(task.orEmpty()).filter { it.marker !in seen }) {
                if (!think()) {
                    return emit("turn/end", """{"reason": {"kind": "error", "error": {"code": "TRANSPORT"}}}""")
                }
                make(call)
            }
            emit("turn/end", """{"reason": {"kind": "completed"}}""")
            checkpoint()
        }

        private suspend fun think(): Boolean {
            emit("assistant/chunk", """{"chunk": {"type": "text-delta", "text": "Next."}}""")
            delay(world.random.nextLong(3_000))
            tick()
            if (!world.phone.status.isOnline()) return false
            emit("assistant/message", """{"message": {"content": [{"type": "text", "text": "Next."}]}}""")
            return true
        }

        private suspend fun make(call: PlannedCall) {
            val callId = "${call.marker}#${world.nextId()}"
            emit("tool/call", """{"callId": "$callId", "name": "${call.tool}"}""")
            if (world.random.nextBoolean()) checkpoint()
            val params = """{$ids, "callId": "$callId", "tool": "${call.tool}", "toolName": "${call.tool}",
                "args": ${call.args}, "risk": "write", "reason": "", "timeoutMs": 1}"""
            val ok = ask("approval/request", params, callId).textAt("outcome") == "allowed-once" &&
                withTimeoutOrNull(world.random.nextLong(1_000, 1_000_000)) {
                    ask("capability/invoke", params, callId, call.marker)
                }.flagAt("ok")
            emit("tool/result", result(callId, ok, if (ok) "done" else "refused"))
        }

        /** As over the wire, the host's work goes on until it is told to stop, or the engine has gone. */
        private suspend fun ask(method: String, params: String, callId: String, marker: String = ""): JsonElement {
            tick()
            awaited += marker
            val answer = scope.async(start = CoroutineStart.UNDISPATCHED) {
                routes.onRequest(method, parseJson(params))
            }
            try {
                return answer.await().also { tick() }
            } finally {
                if (answer.isActive && world.bug != Bug.CancelLost) {
                    withContext(NonCancellable) {
                        tell("capability/cancel", """{$ids, "callId": "$callId", "reason": ""}""")
                    }
                }
                awaited -= marker
            }
        }
    }
}
