package dev.handset.desktop.scenario

import dev.handset.capability.Content
import dev.handset.core.EngineHost
import dev.handset.engine.EngineFailure
import dev.handset.engine.Spent
import dev.handset.memory.places
import dev.handset.policy.Preset
import dev.handset.policy.Scope
import dev.handset.provider.BaseUrl
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.provider.Secrets
import dev.handset.scenario.Fault
import dev.handset.schema.Place
import dev.handset.schema.at
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.session.Conversation
import dev.handset.session.Mode
import dev.handset.session.SessionOptions
import dev.handset.session.Settings
import dev.handset.session.nextTurn
import dev.handset.sim.rehearsal.Agents
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.sim.rehearsal.VirtualTime
import dev.handset.storage.withUnstoredSettings
import io.ktor.http.ContentType
import io.ktor.http.HttpStatusCode
import io.ktor.server.application.ApplicationCall
import io.ktor.server.request.receiveText
import io.ktor.server.response.respondText
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.atomic.AtomicInteger
import java.util.concurrent.atomic.AtomicReference
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds
import kotlin.time.TimeSource

/** Runs [case] once, on a new phone with a new core. [takesPictures] of the screens, for a report. */
suspend fun Stage.run(case: Case, model: Responder, takesPictures: Boolean = false): ScenarioResult {
    val started = TimeSource.Monotonic.markNow()
    clear()
    return ScenarioRun(this, case, model, takesPictures).run()
        .copy(milliseconds = started.elapsedNow().inWholeMilliseconds)
}

private class ScenarioRun(
    private val stage: Stage,
    private val case: Case,
    private val model: Responder,
    takesPictures: Boolean,
) {
    private val scenario = case.scenario
    private val time = VirtualTime()
    private val phone = case.phone.phoneIn(stage.phoneFolder, time.clock)
    private val view = PhoneView(phone).apply { dateChanges(except = case.phone.state.files.keys) }
    private val person = ScenarioPerson(scenario.person, phone)
    private val tools = ScenarioTools(phone, scenario.results, takesPictures)
    private val stores = stage.scratchStores().withUnstoredSettings(settings())
    private val agents = Agents.Real(
        engine = { EngineHost(stage.install, stage.engine, OwnSecrets(model)) },
        people = { person },
        aroundTool = tools::around,
    )

    /** Only where the phone asks for it, so that a scenario does not depend on what a computer has installed. */
    private val ocr = stage.ocr.takeIf { case.phone.state.screen?.run { ocr || picture != null } == true }
    private val sandbox = Sandbox(phone, time, stage.home.folder, stores, agents, ocr = ocr)
    private val core = sandbox.core
    private val timeline = Timeline(sandbox)
    private val requests = AtomicInteger()

    /** The first reason for which the run was cut off. */
    private val broken = AtomicReference<Failure>()

    /** A conversation is idle a moment before its stopped turn has ended. */
    private val stopping = Mutex()
    private val conversations = CopyOnWriteArrayList<Conversation>()
    private val conversation get() = conversations.last()

    /** Since the last conversation began. */
    private val firstRequest = AtomicReference<String?>()

    suspend fun run(): ScenarioResult = stores.use {
        val limit = (scenario.timeout ?: if (model.source == ModelSource.Live) 600 else 60).seconds
        try {
            withTimeoutOrNull(limit) { play() } ?: throw RunBroken("It did not end within its timeout of $limit.")
        } catch (failure: Exception) {
            note(failure)
        } finally {
            sandbox.stop()
        }
        judge()
    }

    private suspend fun play() {
        stage.onModelCall = ::onModelCall
        stage.onLookUp = model::lookUp
        model.start(core.hub.descriptors)
        beginConversation()
        scenario.memories.forEach { core.memories.write(it) }
        val granted = scenario.person.grants.map { Scope(it.kind, it.scope) }.toSet()
        stores.grants.add(granted, conversation = null, turn = null, phone.clock.now())
        case.rules.forEach { core.rules.addOnTrial(it) }
        core.start()
        timeline.settle()
        if (scenario.plan) conversation.setPlanning(true)
        scenario.prompt?.let { say(it) }
        for ((index, event) in scenario.events.withIndex().filter { it.value.atReply == null }) {
            timeline.awaitTimeOf(event)
            timeline.happen(event, case.changes[index])
            timeline.settle()
            event.outbox?.let { timeline.answerOutbox(it) }
            if (event.newConversation) beginConversation()
            event.prompt?.let { say(it) }
        }
        if (core.rules.rules.value.isNotEmpty()) timeline.pass(10.seconds)
        model.finish()
    }

    private suspend fun beginConversation() {
        val id = if (conversations.isEmpty()) MAIN_CONVERSATION else "$MAIN_CONVERSATION-${conversations.size + 1}"
        conversations += core.conversations.open(id)
        val preset = (scenario.permission ?: case.mode.permission)?.preset ?: Preset.Ask
        conversation.configure(SessionOptions(preset, case.mode.id))
        firstRequest.set(null)
    }

    private fun settings() = Settings(
        providers = listOf(model.provider.copy(baseUrl = "http://${stage.host}/v1", enabled = true)),
        defaultModel = ModelChoice(model.provider.id, model.provider.models.first().id, model.effort),
        modes = listOf(case.mode) - Mode.BUILT_IN.toSet(),
        disabledTools = scenario.switchedOff,
        offLimits = scenario.offLimits.toSet(),
        notificationHistory = scenario.notificationHistory,
        maxRetries = model.maxRetries,
        searchServer = Provider.DEEPSEEK.baseUrl.takeIf { model.source == ModelSource.Scripted },
    )

    private suspend fun say(prompt: String) {
        if (broken.get() != null) return
        person.goToComposer()
        conversation.nextTurn().run(listOf(Content.Text(prompt)))
        stopping.withLock {}
    }

    private suspend fun onModelCall(call: ApplicationCall) {
        val request = call.receiveText()
        firstRequest.compareAndSet(null, request)
        val number = requests.incrementAndGet()
        val due = scenario.events.withIndex().filter { it.value.atReply == number }
        try {
            view.dateChanges()
            for ((index, event) in due) {
                timeline.passDuringTurn(event.span)
                timeline.happen(event, case.changes[index])
                timeline.passDuringTurn(Duration.ZERO)
            }
            val isEndless = model.source == ModelSource.Live && number > MAX_LIVE_REPLIES
            val fault = if (isEndless) Fault.Stop else due.firstNotNullOfOrNull { it.value.fault }
            if (fault == null) model.respond(call, request) else inflict(fault, call)
        } catch (failure: Exception) {
            note(failure)
            call.refuse(HttpStatusCode.BadRequest, "The scenario has ended.")
        }
    }

    private suspend fun inflict(fault: Fault, call: ApplicationCall) {
        when (fault) {
            Fault.RateLimit -> call.refuse(HttpStatusCode.TooManyRequests, "Too many requests.")
            Fault.ServerError -> call.refuse(HttpStatusCode.InternalServerError, "Internal error.")
            Fault.BadKey -> call.refuse(HttpStatusCode.Unauthorized, "Invalid API key.")
            Fault.CutStream -> call.respondText(halfAStream(model.provider.protocol), ContentType.Text.EventStream)
            Fault.EngineCrash -> {
                stage.engine.crash()
                call.refuse(HttpStatusCode.InternalServerError, "Nobody is listening.")
            }
            Fault.Stop -> withContext(NonCancellable) {
                stopping.withLock { conversation.stop() }
                call.refuse(HttpStatusCode.BadRequest, "The scenario has stopped the turn.")
            }
        }
    }

    private fun note(failure: Exception) {
        val reason = when (failure) {
            is Diverged ->
                Failure(Failure.Kind.Error, "${failure.message} --record makes it anew.", diff = failure.diff)
            is RunBroken, is EngineFailure -> Failure(Failure.Kind.Error, stage.quotingLog(failure.message.orEmpty()))
            else -> throw failure
        }
        broken.compareAndSet(null, reason)
    }

    private fun judge(): ScenarioResult {
        val (state, effects) = view.ending()
        val server = BaseUrl.parse(model.provider.baseUrl).host
        val spent = conversations.fold(Spent.NOTHING) { sum, each -> sum + each.spent }
        val seen = observe(core.sessions, conversations.map { it.id }, core.rules, spent) {
            val name = if (model.source == ModelSource.Live) server else "The model's server"
            stage.quotingLog(it).replace(stage.host, name)
        }.run {
            copy(steps = steps.map(tools::withPicture), effects = effects, approvals = person.asked, phone = state)
        }.copy(
            outbox = core.outbox.calls(),
            memories = core.memories.all().places().map { (memory, place) -> KeptMemory(memory.text, place) },
            firstRequest = firstRequest.get()?.let(::textOf).orEmpty(),
        )
        val judge = Judge(scenario.expect, phone.clock.zone) { case.file.lineOf(Place(listOf("expect") + it.steps)) }
        val failures = broken.get()?.let(::listOf) ?: judge.failuresOf(seen)
        return ScenarioResult(
            name = case.name,
            file = "${case.file.path}",
            verdict = if (failures.isEmpty()) TestVerdict.Passed else TestVerdict.Failed,
            source = model.source,
            model = model.provider.models.first().id.takeIf { model.source != ModelSource.Scripted },
            failures = failures,
            notes = model.notes,
            run = seen,
        )
    }

    private fun textOf(request: String) = chatMessagesOf(parseJson(request), model.provider.protocol)
        .joinToString("\n") { it.textAt("content") ?: "${it.at("content")}" }

    private companion object {
        const val MAX_LIVE_REPLIES = 60
    }
}

/** The engine is told the stage's address, and a key is kept under the real one. No other provider gets a key. */
private class OwnSecrets(private val model: Responder) : Secrets {
    private fun real(provider: Provider) = model.provider.takeIf { it.id == provider.id }

    override fun apiKey(provider: Provider) = when (model.source) {
        // A script's key is none. With it as DeepSeek's too, the script can call web_search.
        ModelSource.Scripted -> model.secrets.apiKey(provider)

        else -> real(provider)?.let(model.secrets::apiKey)
    }

    override fun header(provider: Provider, name: String) = real(provider)?.let { model.secrets.header(it, name) }
}
