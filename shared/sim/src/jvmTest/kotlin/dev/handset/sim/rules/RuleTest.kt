package dev.handset.sim.rules

import dev.handset.capability.Call
import dev.handset.capability.CallScope
import dev.handset.policy.Action
import dev.handset.policy.Caller
import dev.handset.policy.Refusal
import dev.handset.rules.RuleRun
import dev.handset.rules.StepRun
import dev.handset.rules.TriggerData
import dev.handset.rules.running.AgentRunner
import dev.handset.schema.YamlFile
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.session.Settings
import dev.handset.sim.DirectCaller
import dev.handset.sim.FileContent
import dev.handset.sim.PhoneSource
import dev.handset.sim.PhoneState
import dev.handset.sim.SimNotification
import dev.handset.sim.apps.SimApp
import dev.handset.sim.apps.UiState
import dev.handset.sim.post
import dev.handset.sim.rehearsal.Agents
import dev.handset.sim.rehearsal.LifeEvent
import dev.handset.sim.rehearsal.LifePlayer
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.storage.SqlRuleStore
import dev.handset.storage.Storage
import dev.handset.storage.openStorage
import dev.handset.words.verbatim
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.runBlocking
import okio.ByteString.Companion.encodeUtf8
import okio.Path.Companion.toOkioPath
import okio.Path.Companion.toPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.AfterTest
import kotlin.time.Duration
import kotlin.time.Duration.Companion.minutes

/** The real rules engine over SQLite, on a simulated phone in virtual time. It starts on a Monday at 08:00. */
abstract class RuleTest {
    @TempDir
    lateinit var folder: File

    private val opened = mutableListOf<Storage>()
    protected lateinit var store: SqlRuleStore
    protected val base = PhoneState(now = "2027-01-11 8:00", zone = "Europe/Berlin")
    protected var agent = AgentRunner { it.update { copy(tokens = 600) } }
    protected lateinit var sandbox: Sandbox
    protected val phone get() = sandbox.phone
    protected val core get() = sandbox.core

    @AfterTest
    fun closeStorage() = opened.forEach { it.close() }

    protected fun yaml(text: String) = YamlFile("rule.yaml".toPath(), text.trimIndent().encodeUtf8())

    protected fun rule(trigger: String, more: String = "action: {steps: [{tool: device_status}]}", name: String = "A") =
        "{name: $name, trigger: {$trigger}, $more}"

    protected fun given(
        vararg rules: String,
        state: PhoneState = base,
        settings: Settings = Settings(),
        files: List<String> = emptyList(),
        apps: List<SimApp> = emptyList(),
    ) {
        opened += openStorage(folder.toOkioPath() / "rules${opened.size}.db", isScratch = true)
        store = SqlRuleStore(opened.last())
        val stores = RuleOnlyStores(settings, store)
        val agents = Agents.StandIn { agent.run(it) }
        val source = PhoneSource(state, files.associateWith { FileContent.Text("text") }, "", UiState(apps))
        sandbox = Sandbox.of(source, folder.toOkioPath(), stores, agents)
        rules.forEach { core.rules.addOnTrial(yaml(it)) }
        core.start()
        pass(Duration.ZERO)
    }

    /** An agent that makes these calls, each a tool and its arguments in JSON, through the hub. */
    protected fun agentCalls(vararg calls: String) {
        agent = AgentRunner { running ->
            val scope = object : CallScope by DirectCaller(core.hub, attendant = null) {
                override val caller = Caller.Automation(running.grants)

                override fun onRefusal(action: Action, why: Refusal) = running.onRefusal(action, why)
            }
            for ((index, text) in calls.withIndex()) {
                val call = Call("s", "s", "$index", text.substringBefore(' '), parseJson(text.substringAfter(' ')))
                val refusal = core.hub.approve(call, scope)?.also { running.offerToOutbox(call, scope) }
                val error = refusal ?: core.hub.invoke(call, scope).error
                running.update { copy(steps = steps + StepRun(call.tool, call.args, ok = error == null)) }
                error?.let { running.fail(verbatim(it.message)) }
            }
            core.hub.forget("s")
        }
    }

    protected fun runNow(id: String = "r1", data: TriggerData = emptyMap()): RuleRun {
        pass(2.minutes)
        return finish { core.automations.runNow(id, data) }
    }

    protected fun effectsOf(kind: String) = phone.effects.filter { it.textAt("kind") == kind }

    protected fun pass(span: Duration) = runBlocking { sandbox.pass(span) }

    protected fun <T> finish(work: suspend () -> T): T = runBlocking { sandbox.finish(work) }

    protected fun happen(event: String, then: Duration = 2.minutes) {
        LifePlayer(sandbox).happen(yaml("{at: '0:00', $event}").decode(LifeEvent.serializer()))
        pass(then)
    }

    protected fun notify(text: String, app: String = "com.android.messaging", then: Duration = 2.minutes) {
        phone.post(SimNotification(app, "Sam", text, reply = true))
        pass(then)
    }

    protected fun runs(id: String = "r1") = store.runs(id, limit = 500).asReversed()

    /** Such as `11 09:00 Done`, by the phone's calendar and clock. */
    protected val timeline
        get() = runs().map { "${it.data.getValue("time").drop(8).replace('T', ' ')} ${it.skip ?: it.outcome}" }

    protected val outcomes get() = runs().map { it.skip ?: it.outcome }
}
