package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.subcommands
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.multiple
import com.github.ajalt.clikt.parameters.options.default
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.onFreshPhone
import dev.handset.desktop.host.withCore
import dev.handset.rules.Rule
import dev.handset.rules.RuleWording
import dev.handset.rules.followsPhone
import dev.handset.rules.inWords
import dev.handset.rules.pauseInWords
import dev.handset.rules.readRule
import dev.handset.rules.toYaml
import dev.handset.schema.BadInput
import dev.handset.schema.YamlFile
import dev.handset.sim.PhoneSource
import dev.handset.sim.StoredPhone
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.lacksAndDoubtsOf
import dev.handset.words.Words
import dev.handset.words.inLines
import kotlinx.serialization.Serializable
import okio.FileSystem
import okio.Path.Companion.toPath
import java.io.File

class RulesCommand(surroundings: Surroundings) :
    ListingCommand("rules", "List the stored rules, or manage, rehearse and forecast them.", surroundings) {
    @Serializable
    private data class Listed(
        val id: String,
        val rule: Rule,
        val lacks: List<Words>,
        val damage: Words?,
        val paused: Words?,
        /** What `rules grant` would grant. */
        val offer: Words?,
    )

    internal val phoneFile by phoneOption(default = "the phone as the simulator's window left it")

    init {
        val managing = listOf(::AddRules, ::ExportRule, ::RemoveRule, ::GrantToRule, ::RunRule)
        val trying = listOf(::NextRunsCommand, ::RehearseRule, ::ForecastRules, ::RuleFrom)
        subcommands(managing.map { it(surroundings) } + trying.map { it(surroundings) })
    }

    override fun list(home: Home) {
        val stores = if (home.hasDatabase) home.stores() else RuleOnlyStores()
        val listed = onFreshPhone(phoneIn(phoneFile) ?: windowsPhone(home), stores) {
            core.rules.rules.value.map {
                val hindrance = if (it.rule.enabled) core.ruleTimes.hindrance(it.rule) else null
                val lacks = core.lacksAndDoubtsOf(it.rule) + listOfNotNull(hindrance)
                val offer = core.rules.shortfallOf(it)?.grantInWords(it.rule)
                Listed(it.id, it.rule, lacks, it.damage?.inWords(), it.pauseInWords(), offer)
            }
        }
        if (json) return terminal.json(listed)
        for (each in listed) {
            val sentences =
                listOf(each.damage ?: RuleWording.whole(each.rule)) + listOfNotNull(each.paused) + each.lacks
            terminal.line(underId(each.id, sentences.inLines()))
            each.offer?.let { terminal.line("  handset rules grant ${each.id}: $it") }
        }
        if (listed.isEmpty()) terminal.line("No rules yet. Add one with handset rules add FILE, or ask the agent.")
    }
}

private fun underId(id: String, lines: Words) = "$id ${lines.english.replace("\n", "\n  ")}"

/** A copy of the phone as the simulator's window left it, without its files. */
internal fun windowsPhone(home: Home): PhoneSource {
    val state = StoredPhone.stateIn(FileSystem.SYSTEM, home.simulatorFolder) ?: return PhoneSource.SAMPLE
    return PhoneSource(state, files = emptyMap(), fingerprint = "")
}

internal fun ruleFile(path: String) = YamlFile(FileSystem.SYSTEM, path.toPath())

/** A folder stands for the rule files in it. */
internal fun ruleFiles(paths: List<String>): List<YamlFile> = paths.flatMap { path ->
    val inside = File(path).listFiles { it.extension in setOf("yaml", "yml", "json") }?.map { it.path }?.sorted()
    inside?.ifEmpty { throw BadInput("$path holds no .yaml file.") } ?: listOf(path)
}.map(::ruleFile)

private class AddRules(surroundings: Surroundings) :
    Command("add", "Store rules from YAML files. One with a stored rule's name replaces it.", surroundings) {
    private val paths by argument("FILE").multiple(required = true)
    private val homeFolder by homeOption()
    private val json by jsonOption()

    override fun run() {
        val saved = homeAt(homeFolder).withCore {
            val checked = ruleFiles(paths).map { it.readRule(ruleCheck::fitToStore) }
            for (rule in checked) ruleCheck.shortfallOf(rule)?.let { terminal.note("${rule.name}: ${it.why}") }
            // This command has no phone, so the sun's place is not its business.
            for (rule in checked.filterNot { it.followsPhone }) {
                ruleTimes.hindrance(rule)?.let { terminal.note("${rule.name}: $it") }
            }
            checked.map { rules.save(it, rules.named(it.name)?.id) }
        }
        if (json) return terminal.json(saved.map { it.id })
        saved.forEach { terminal.line(underId(it.id, it.inWords())) }
    }
}

private class ExportRule(surroundings: Surroundings) : Command("export", "Print a stored rule as YAML.", surroundings) {
    private val rule by argument(help = "Its id or name")
    private val homeFolder by homeOption()

    override fun run() {
        val stored = homeAt(homeFolder).withCore { rules.find(rule) }
        val damage = stored.damage ?: return terminal.stream(stored.rule.toYaml())
        terminal.note(damage.inWords().english)
        terminal.line(damage.text)
    }
}

private class RemoveRule(surroundings: Surroundings) : Command("remove", "Delete a stored rule.", surroundings) {
    private val rule by argument(help = "Its id or name")
    private val homeFolder by homeOption()

    override fun run() = homeAt(homeFolder).withCore {
        val stored = rules.find(rule)
        rules.delete(stored.id)
        terminal.line("Deleted ${stored.rule.name}.")
    }
}

private class GrantToRule(surroundings: Surroundings) :
    Command("grant", "Grant what a paused rule needs, or what a rule's last run was refused.", surroundings) {
    private val rule by argument(help = "Its id or name")
    private val homeFolder by homeOption()

    override fun run() = homeAt(homeFolder).withCore {
        val stored = rules.find(rule).also { rules.checkIntact(it.id) }
        val shortfall = rules.shortfallOf(stored) ?: throw BadInput("Rule ${stored.id} is not known to lack a grant.")
        val granted = rules.grant(stored.id, shortfall)
        terminal.line("${shortfall.why} ${shortfall.grantInWords(stored.rule)}")
        terminal.line(underId(granted.id, granted.inWords()))
    }
}
