package dev.handset.sim.rehearsal

import dev.handset.core.Core
import dev.handset.core.Host
import dev.handset.device.Device
import dev.handset.rules.Rule
import dev.handset.rules.RuleStore
import dev.handset.rules.preview.PreviewLine
import dev.handset.rules.preview.RulePreview
import dev.handset.rules.readRule
import dev.handset.schema.YamlFile
import dev.handset.session.Nobody
import dev.handset.session.People
import dev.handset.session.Settings
import dev.handset.sim.FileContent
import dev.handset.sim.PhoneSource
import dev.handset.sim.PhoneState
import dev.handset.sim.SimPhone
import dev.handset.sim.rehearsal.preview.CopyRehearser
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.runBlocking
import okio.ByteString.Companion.encodeUtf8
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import okio.Path.Companion.toPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.AfterTest
import kotlin.test.assertEquals

/** A core whose phone stands for the real one. Its clock stands still, on a Monday at 08:00. */
abstract class Previewer {
    @TempDir
    lateinit var folder: File
    protected lateinit var phone: SimPhone
    protected lateinit var core: Core
    protected val faults = mutableListOf<Throwable>()
    private var phones = 0

    @AfterTest
    fun nothingWentWrongOrIsLeft() {
        assertEquals(emptyList(), faults)
        assertEquals(false, folder.resolve("rehearsal").exists())
    }

    protected fun given(
        state: String = "",
        files: Map<String, String> = emptyMap(),
        settings: Settings = Settings(),
        rules: RuleStore = MemoryRuleStore(),
        seenAs: (SimPhone) -> Device = { it },
    ) {
        val home = folder.toOkioPath()
        val initial = yaml(
            "{now: '2027-01-11 8:00', zone: Europe/Berlin, $state}".replace(", }", "}"),
        ).decode(PhoneState.serializer())
        val clock = VirtualTime().clock
        phone =
            PhoneSource(
                initial,
                files.mapValues {
                    FileContent.Text(it.value)
                },
                "",
            ).phoneIn(home / "phone${++phones}", clock)
        core = Core(
            Host(
                device = seenAs(phone),
                signals = null,
                people = People { Nobody },
                stores = RuleOnlyStores(settings, rules),
                engine = { error("A rehearsal starts no engine.") },
                home = home,
                files = FileSystem.SYSTEM,
                wallClock = clock,
                context = Dispatchers.Default,
                io = Dispatchers.IO,
                faults = { faults += it },
                rehearser = CopyRehearser(home),
            ),
        )
    }

    private fun yaml(text: String) = YamlFile("file.yaml".toPath(), text.encodeUtf8())

    protected fun rule(trigger: String, vararg steps: String, more: String = "name: A"): Rule =
        read("{$more, trigger: $trigger, action: {steps: [${steps.joinToString()}]}}")

    protected fun read(text: String): Rule = yaml(text).readRule(core.ruleCheck::wellFormed)

    protected fun preview(rule: Rule, replaces: String? = null): RulePreview =
        runBlocking { core.rulePreviews.of(rule, replaces) }

    protected fun tried(vararg steps: String) = preview(rule("{type: manual}", *steps)).steps

    protected val List<PreviewLine>.findings get() = map { it.finding }

    protected val PreviewLine.whole get() = (listOf(text) + details).joinToString(" | ")

    protected val List<PreviewLine>.whole get() = joinToString("\n") { it.whole }
}
