package dev.handset.engine

import dev.handset.capability.Content
import dev.handset.policy.Preset
import dev.handset.wire.notification
import dev.handset.wire.request
import kotlinx.datetime.LocalDate
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonObject

/** What the host sends to the engine. */
object ToEngine {
    /** The error code of [resume] for a session that the engine has no log of. */
    const val NO_SUCH_SESSION = -32001

    val initialize = request<Initialize, Hello>("initialize")
    val updateProviders = request<Providers, Empty>("providers/update")
    val listModels = request<ListModelsOf, ModelsListed>("providers/models")
    val testProvider = request<TestModel, Tested>("providers/test")
    val spentOnDays = request<Dates, SpentOnDays>("budget/days")
    val startSignIn = request<SignInRequest, SignInAttempt>("account/sign-in/start")
    val cancelSignIn = request<AttemptId, Empty>("account/sign-in/cancel")
    val accountDetails = request<WithToken, AccountDetails>("account/details")
    val signOut = request<WithToken, Revocation>("account/sign-out")
    val deleteFiles = request<EngineFiles, Empty>("files/delete")
    val readLog = request<FromEngine.EventsFrom, LogPage>("logs/read")
    val prompt = request<Prompt, Accepted>("session/prompt")
    val resume = request<Resume, Empty>("session/resume")
    val cancel = request<Session, Empty>("session/cancel")
    val unqueue = request<Unqueue, Removed>("session/unqueue")
    val requeue = request<Unqueue, Empty>("session/requeue")
    val close = request<Session, Empty>("session/close")
    val setModel = request<SetModel, Empty>("session/model")
    val setPlan = request<SetPlan, Empty>("session/plan")
    val compact = request<Session, Compacted>("session/compact")
    val aside = request<Aside, Said>("session/aside")
    val setPermission = request<SetPermission, Empty>("android/session/permission")
    val setMode = request<SetMode, Empty>("android/session/mode")
    val setMemories = request<SetMemories, Empty>("android/session/memories")
    val updateExtensions = request<ExtensionSet, Empty>("extensions/update")
    val installPackage = request<Install, InstalledPackage>("extensions/install")
    val tryPlugin = request<Package, ToolNames>("extensions/try-plugin")
    val tryServer = request<ServerSpec, ToolNames>("extensions/try-server")
    val explain = request<Explain, ShellVerdict>("guard/explain")
    val ping = request<Empty, Empty>("ping")
    val reset = request<Empty, Empty>("reset")
    val shutdown = request<Empty, Empty>("shutdown")
    val toolsChanged = notification<Empty>("capability/changed")
    val updateBudget = notification<BudgetSpec>("budget/update")

    @Serializable
    data class Initialize(
        val cwd: String,
        val provider: String,
        val model: String,
        val reasoningEffort: String? = null,
        val maxTokens: Int? = null,
        val approvalRequests: Boolean = false,
        val capabilities: Capabilities? = null,
        val providers: List<ProviderSpec>? = null,
        val workspace: Workspace? = null,
        val timeZone: String? = null,
        val clockOffsetMs: Long? = null,
        val locale: String? = null,
        val modelTitles: Boolean = false,
        val allowedFetchHosts: List<String> = emptyList(),
        val simulatedWeb: Boolean = false,
    )

    @Serializable
    data class Capabilities(
        val userQuestions: Boolean = false,
        val device: Boolean = false,
        val eventLog: Boolean = false,
        val untrustedText: Boolean = false,
        val sharedStorage: Boolean = false,
        val trash: Boolean = false,
        val pictures: Boolean = false,
        val clock: Boolean = false,
    )

    @Serializable
    data class Hello(val serverInfo: ServerInfo)

    @Serializable
    data class ServerInfo(val name: String, val version: String)

    @Serializable
    data class Providers(val providers: List<ProviderSpec>)

    @Serializable
    data class ListModelsOf(val provider: ProviderSpec)

    @Serializable
    data class ModelsListed(val models: List<ListedModel>, val fault: ProviderFault? = null)

    @Serializable
    data class TestModel(val provider: ProviderSpec, val model: String)

    @Serializable
    data class Tested(val fault: ProviderFault? = null)

    @Serializable
    data class Dates(val dates: List<LocalDate>)

    @Serializable
    data class SpentOnDays(val days: List<SpentOnDay>)

    @Serializable
    data class Session(val sessionId: String)

    @Serializable
    data class Prompt(
        val sessionId: String,
        val contentBlocks: List<Content>,
        val clientTimeZone: String? = null,
        val steer: Boolean = false,
        val fromHost: Boolean = false,
    )

    @Serializable
    data class Accepted(val messageId: String)

    /** [parent] is set for a subagent's log. */
    @Serializable
    data class LogPage(val events: List<JsonObject>, val parent: String? = null)

    @Serializable
    data class Resume(val sessionId: String, val fromSeq: Long? = null)

    @Serializable
    data class Unqueue(val sessionId: String, val messageId: String)

    @Serializable
    data class Removed(val removed: Boolean)

    @Serializable
    data class SetModel(
        val sessionId: String,
        val provider: String,
        val model: String,
        val reasoningEffort: String? = null,
    )

    @Serializable
    data class SetPlan(val sessionId: String, val active: Boolean)

    @Serializable
    data class Compacted(val compacted: Boolean)

    @Serializable
    data class SetPermission(
        val sessionId: String,
        val preset: Preset?,
        val unattended: Boolean = false,
        val tokenLimit: Long? = null,
        val granted: List<String>? = null,
    )

    @Serializable
    data class SetMode(val sessionId: String, val mode: ModeSpec?)

    @Serializable
    data class SetMemories(val sessionId: String, val text: String)

    @Serializable
    data class Aside(val sessionId: String, val system: String, val text: String)

    @Serializable
    data class Said(val text: String)

    @Serializable
    data class ExtensionSet(val skills: List<String>, val servers: List<ServerSpec>, val plugins: List<String>)

    @Serializable
    data class Install(
        val id: String,
        val source: String,
        val registry: String,
        val integrity: String? = null,
        val isPlugin: Boolean,
        val config: JsonObject? = null,
    )

    @Serializable
    data class Package(val id: String)

    @Serializable
    data class ToolNames(val tools: List<String>)

    @Serializable
    data class Explain(val command: String)
}
