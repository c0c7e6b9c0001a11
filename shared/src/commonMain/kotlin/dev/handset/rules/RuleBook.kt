package dev.handset.rules

import dev.handset.schema.BadInput
import dev.handset.schema.InvalidValue
import dev.handset.schema.YamlFile
import dev.handset.schema.suggest
import dev.handset.tools.quoted
import dev.handset.words.WordedException
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow

/** The user's rules. Its changes are checked, are safe from any thread, and throw [BadInput]. */
class RuleBook(private val store: RuleStore, private val check: RuleCheck) {
    private val stored = MutableStateFlow(load())
    val rules: StateFlow<List<StoredRule>> = stored

    fun named(name: String) = rules.value.find { it.isNamed(name) }

    fun find(idOrName: String): StoredRule {
        val all = rules.value
        return all.find { it.id == idOrName } ?: named(idOrName)
            ?: throw BadInput("There is no rule ${quoted(idOrName)}. ${suggest(idOrName, all.map { it.rule.name })}")
    }

    /** Refuses a rule that has gone, or is damaged. */
    fun checkIntact(id: String) {
        rules.value.intact(id)
    }

    /** [id] is the rule that [rule] would replace. */
    fun checkRoomFor(rule: Rule, id: String? = null) = rules.value.checkRoomFor(rule, id)

    /** With no [id] it is added. */
    fun save(rule: Rule, id: String? = null): StoredRule {
        val checked = explaining { check.fitToSave(rule) }
        return changing { all -> put(checked, id, all) }
    }

    /** Saves over rule [id] only if that is still as the person has [seen] it. Null is a rule that was not there. */
    fun replace(id: String?, seen: Rule?, rule: Rule): StoredRule {
        val checked = explaining { check.fitToStore(rule) }
        return changing { all ->
            val old = all.find { it.id == id }
            if (old?.rule != seen) throw RuleChangedMeanwhile()
            put(checked, old?.id, all)
        }
    }

    /** For a simulated phone, where a rule may lack a grant, to show what comes of that. */
    fun addOnTrial(rule: Rule): StoredRule = add(explaining { check.wellFormed(rule) })

    fun addOnTrial(file: YamlFile): StoredRule = add(file.readRule(check::wellFormed))

    private fun add(checked: Rule) = changing { all -> put(checked, id = null, all) }

    /** One that no longer passes the checks can still be switched off. Switching on ends a pause, with no grant. */
    fun switch(id: String, on: Boolean): StoredRule = changing { all ->
        val old = all.intact(id)
        if (!on) return@changing write(old.copy(rule = old.rule.copy(enabled = false)))
        val rule = explaining { check.fitToRun(old.rule.copy(enabled = true)) }
        write(StoredRule(id, rule, predatesCommitments = old.predatesCommitments && old.pause == null))
    }

    /** Why it is paused, or else what its last run was refused, if a grant would allow that. */
    fun shortfallOf(stored: StoredRule): Shortfall? {
        if (stored.pause != null || stored.damage != null) return stored.pause
        val run = store.lastRunsOf(stored.id).firstOrNull() ?: return null
        return fitting(stored.rule.shortfallIn(run))?.takeIf { it.mended != stored.rule }
    }

    /** Grants what the person was [shown], and ends a pause. */
    fun grant(id: String, shown: Shortfall): StoredRule = changing { all ->
        val old = all.intact(id)
        if (shortfallOf(old) != shown) {
            throw BadInput(words("shortfall_changed", "What it needs has changed, so nothing was granted."))
        }
        val mended = shown.mended ?: throw BadInput(shown.grantInWords(old.rule))
        // A pause holds the rule as it was, so one that the user had switched off stays off.
        val resumed = if (old.pause == null) mended.copy(enabled = old.rule.enabled) else mended
        write(StoredRule(id, explaining { check.fitToRun(resumed) }))
    }

    /** For a [run] that was refused what older rules could do. True if its rule is such a one, and is now paused. */
    internal fun pauseIfOlder(id: String, run: RuleRun): Boolean = changing { all ->
        val old = all.find { it.id == id && it.predatesCommitments && it.pause == null } ?: return@changing false
        val shortfall = old.rule.shortfallIn(run)
        write(old.paused(fitting(shortfall) ?: shortfall.copy(mended = old.rule)))
        true
    }

    private fun fitting(shortfall: Shortfall) = shortfall.takeIf { it.mended != null && unfitness(it.mended) == null }

    fun delete(id: String) = changing { store.delete(id) }

    /**
     * Adds those of a backup's rules that are not here, and returns a sentence for each that cannot run. Such a one is
     * kept too, switched off. The caller must [reload] once its transaction has ended.
     */
    internal fun restore(texts: List<String>): List<Words> = store.locked {
        val all = store.rules().toMutableList()
        val troubles = mutableListOf<Words>()
        for (text in texts) {
            val found = reviewed(readStoredRule(id = "", text))
            if (all.any { it.isSameAs(found) }) continue
            all.checkCount(replaced = null)
            val id = store.newId()
            val trouble = found.damage?.inWords() ?: found.pauseInWords() ?: unfitness(found.rule)
            all += write(found.copy(id = id, rule = found.rule.copy(enabled = found.rule.enabled && trouble == null)))
            if (trouble != null) troubles += words("rule_restored", "Rule {id}: {why}", "id" to id, "why" to trouble)
        }
        troubles
    }

    /** Under the lock, so that an older list cannot replace a newer. */
    fun reload() = store.locked { stored.value = load() }

    fun runs(id: String, limit: Int) = store.runs(id, limit)

    internal fun runBefore(id: String, run: RuleRun) = store.lastRunsOf(id).find { it.at < run.at }

    fun run(key: Long) = store.run(key)

    fun waitingRuns(id: String) = store.waitingRuns(id)

    /** See [rulesByConversation]. */
    fun byConversation() = store.rulesByConversation()

    private fun load() = store.rules().map(::reviewed)

    /** An older rule whose grants plainly fall short is paused as it is read, so that reading writes nothing. */
    private fun reviewed(stored: StoredRule): StoredRule {
        if (!stored.predatesCommitments || stored.pause != null) return stored
        return check.shortfallOf(stored.rule)?.let(stored::paused) ?: stored
    }

    /** [change] gets the rules as they are stored, since another process may have changed them. */
    private fun <T> changing(change: (all: List<StoredRule>) -> T): T {
        val result = store.locked { change(load()) }
        reload()
        return result
    }

    private fun put(rule: Rule, id: String?, all: List<StoredRule>): StoredRule {
        all.checkRoomFor(rule, id)
        return write(StoredRule(id ?: store.newId(), rule))
    }

    private fun write(new: StoredRule): StoredRule {
        store.save(new)
        // Times that pass while it is off are not missed.
        if (!new.rule.enabled) store.saveState(new.id, RuleState(firings = store.state(new.id).firings))
        return new
    }

    private fun unfitness(rule: Rule): Words? = try {
        check.fitToRun(rule)
        null
    } catch (invalid: InvalidValue) {
        val why = "cause" to invalid.message.orEmpty()
        words("rule_unfit", "{name} cannot run, and is switched off: {cause}", "name" to quoted(rule.name), why)
    }

    private fun explaining(checking: () -> Rule): Rule = try {
        checking()
    } catch (invalid: InvalidValue) {
        throw BadInput(invalid.message.orEmpty())
    }
}

class RuleChangedMeanwhile :
    WordedException(
        words("rule_changed_meanwhile", "It was just changed elsewhere, so nothing was saved. Read it again."),
    )

private const val MAX_RULES = 200

private fun StoredRule.isNamed(name: String) = rule.name.equals(name.trim(), ignoreCase = true)

/** A damaged rule has no name to go by. */
private fun StoredRule.isSameAs(other: StoredRule) =
    if (damage == null && other.damage == null) isNamed(other.rule.name) else damage?.text == other.damage?.text

private fun List<StoredRule>.intact(id: String): StoredRule {
    val stored = find { it.id == id } ?: throw BadInput("There is no rule ${quoted(id)}.")
    val damage = stored.damage ?: return stored
    throw BadInput(
        words(
            "damaged_rule_unchanged",
            "Rule {id} is damaged, so it can only be exported or deleted: {cause}",
            "id" to id,
            "cause" to damage.cause,
        ),
    )
}

private fun List<StoredRule>.checkCount(replaced: String?) {
    if (count { it.id != replaced } >= MAX_RULES) throw BadInput("There can be at most $MAX_RULES rules.")
}

private fun List<StoredRule>.checkRoomFor(rule: Rule, replaced: String?) {
    if (replaced != null) intact(replaced)
    checkCount(replaced)
    val namesake = find { it.id != replaced && it.isNamed(rule.name) } ?: return
    throw BadInput("Rule ${namesake.id} is named ${quoted(namesake.rule.name)} already.")
}
