package dev.handset.session

import dev.handset.capability.Call
import dev.handset.capability.EVERYDAY_TOOLS
import dev.handset.capability.Hub
import dev.handset.capability.LaterCall
import dev.handset.capability.SHELVES
import dev.handset.capability.ToolFailure
import dev.handset.device.Device
import dev.handset.engine.CommandOutput
import dev.handset.engine.FromEngine
import dev.handset.engine.StorageAccess
import dev.handset.log.AppEvent
import dev.handset.log.BatchWriter
import dev.handset.log.EngineEvent
import dev.handset.log.EventLog
import dev.handset.log.LogEntry
import dev.handset.log.LogEvent
import dev.handset.log.loggedAt
import dev.handset.money.Currency
import dev.handset.money.MoneyAmount
import dev.handset.tools.files.TrashKeeper
import dev.handset.tools.pictures.UnusablePicture
import dev.handset.tools.pictures.fit
import dev.handset.wire.Routes
import dev.handset.words.words
import kotlinx.coroutines.flow.StateFlow
import kotlinx.serialization.json.JsonObject
import okio.use
import kotlin.time.Instant

/** What the simulated shell asks of the simulated phone. On a real phone, Android answers. */
interface SimulatedCommands {
    /** `getprop`, `settings`, `pm` and `dumpsys`. */
    suspend fun run(argv: List<String>): CommandOutput

    fun storageAccess(): StorageAccess
}

/** Everything that the engine sends, each to its place. */
internal fun hostRoutes(
    hub: Hub,
    store: SessionStore,
    writer: BatchWriter,
    settings: StateFlow<Settings>,
    commands: SimulatedCommands?,
    trash: TrashKeeper,
    device: Device,
    learn: (LogEvent, Conversation) -> Unit,
    open: (id: String) -> Conversation?,
) = Routes().apply {
    val calls = PendingCalls()
    fun scopeOf(id: String) = checkNotNull(open(id)) { "There is no open conversation $id." }.scope

    answer(FromEngine.listTools) {
        FromEngine.Tools(hub.descriptors, switchedOff = settings.value.disabledTools, SHELVES, EVERYDAY_TOOLS)
    }
    answer(FromEngine.approve) { request ->
        val call = request.call
        val scope = scopeOf(request.rootSessionId)
        val later = request.later.map { LaterCall(it.call, it.rating) }
        val refusal = calls.track(request.sessionId, request.callId) {
            if (hub.owns(call.tool)) {
                hub.approve(call, scope, later)?.also { scope.unattended?.offerToOutbox(call, scope) }
            } else {
                hub.approveForEngine(call, request.rating, scope, later)
            }
        }
        val outcome = if (refusal == null) FromEngine.Outcome.Allowed else FromEngine.Outcome.Rejected
        val marks = with(scope.history) { FromEngine.Marks(strangers = sources.isNotEmpty(), private = hasReadPrivate) }
        FromEngine.Decision(outcome, refusal?.message, marks)
    }
    answer(FromEngine.invoke) { request ->
        val call = Call(request.sessionId, request.rootSessionId, request.callId, request.tool, request.args)
        calls.track(request.sessionId, request.callId) { hub.invoke(call, scopeOf(request.rootSessionId)) }
    }
    answer(FromEngine.keepInTrash) { request ->
        try {
            FromEngine.Kept(id = trash.keepCopyOf(request.path))
        } catch (failure: ToolFailure) {
            FromEngine.Kept(problem = failure.message)
        }
    }
    answer(FromEngine.fitPicture) { device.fittedPicture(it.path) }
    answer(FromEngine.readClock) { with(device.clock) { FromEngine.PhoneTime(now().toEpochMilliseconds(), zone.id) } }
    answer(FromEngine.ask) { request ->
        val scope = scopeOf(request.rootSessionId)
        FromEngine.Answers(calls.track(request.sessionId, request.callId) { scope.ask(request.questions) })
    }
    answer(FromEngine.storedEvents) { request ->
        writer.flush()
        val events = store.engineEvents(request.sessionId, request.fromSeq)
        if (events.isEmpty()) open(request.sessionId)?.journal?.notice(HISTORY_LOST)
        FromEngine.Events(events)
    }
    if (commands != null) answer(FromEngine.simulate) { command -> commands.run(command.argv) }
    answer(FromEngine.storage) { commands?.storageAccess() ?: StorageAccess(scoped = false, granted = true) }
    take(FromEngine.cancelCall) { calls.cancel(it.sessionId, it.callId) }

    take(FromEngine.event) { sent ->
        val id = sent.sessionId
        val event = LogEvent(sent.event)
        val data = event.data
        if (data is EngineEvent.ToolAnswered) hub.onEngineResult(id, data.callId, data.ok)
        if (data is EngineEvent.TurnEnded) hub.forget(id)
        val conversation = open(id)
        if (conversation == null) {
            // A subagent's session is stored, but nobody has it open.
            writer.add(LogEntry(id, event))
        } else {
            conversation.journal.record(event)
            if (data is EngineEvent.TurnEnded) conversation.scope.endTask()
            learn(event, conversation)
        }
    }
    take(FromEngine.status) { open(it.sessionId)?.setWorking(it.status == FromEngine.Activity.Running) }
    take(FromEngine.subagentStarted) { writer.add(LogEntry(it.childSessionId, startOfSubagent(it.parentSessionId))) }
    take(FromEngine.unfinished) {
        open(it.sessionId)?.journal?.note(AppEvent.LeftUnfinished(kind = it.kind, message = it.message))
    }
    take(FromEngine.spent) { open(it.sessionId)?.apply { spent += it.added } }
    take(FromEngine.overBudget) {
        val isCost = it.kind == DAILY_COST
        val shown = if (isCost) settings.value.exchange.convert(MoneyAmount(it.limit, Currency.CNY)) else null
        open(it.sessionId)?.journal?.note(AppEvent.BudgetSpent(it.kind, used = it.used, limit = it.limit, shown))
    }
}

/** An event, so that a full disk delays it as it does the rest, and the engine's reader never meets the failure. */
private fun startOfSubagent(parent: String) = AppEvent.SubagentOpened(parent).loggedAt(Instant.fromEpochMilliseconds(0))

private const val DAILY_COST = "daily-cost"

private val HISTORY_LOST =
    words("notice_history_lost", "Both copies of this conversation are damaged, so the model has forgotten part of it.")
private const val PAGE_CHARS = 4_000_000

/** The engine's own events from [fromSeq] on, up to a gap or the size of a frame. */
private fun EventLog.engineEvents(sessionId: String, fromSeq: Long): List<JsonObject> {
    var next = fromSeq
    var room = PAGE_CHARS
    return read(sessionId).filter { (it.seq ?: -1) >= fromSeq }.takeWhile { it.seq == next++ && room > 0 }
        .map { it.json }.onEach { room -= it.toString().length }.toList()
}

/** The engine's guard has let its `read_image` have [path], which may be outside the file tools' folders. */
private suspend fun Device.fittedPicture(path: String) = try {
    val picture = storage.open(path).use { pictures.fit(it, path) }
    FromEngine.Fitted(picture.parts, note = picture.notes.joinToString(" ").ifEmpty { null })
} catch (problem: UnusablePicture) {
    FromEngine.Fitted(problem = "${problem.reason}")
}
