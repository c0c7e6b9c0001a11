package dev.handset.sim.rehearsal

import dev.handset.rules.RuleBook
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.Skip
import dev.handset.rules.preview.USUAL_TOKENS_PER_RUN
import dev.handset.rules.running.Conflict
import dev.handset.rules.running.conflictsIn
import dev.handset.session.Settings
import dev.handset.sim.PhoneSource
import dev.handset.words.Words
import kotlinx.serialization.Serializable
import okio.Path
import kotlin.time.Duration.Companion.days

/** What `rules forecast --json` prints. Agents are not run, so their tokens and cost are projected. */
@Serializable
data class Forecast(
    val timeline: List<RuleRun>,
    val rules: List<RuleTotal>,
    val conflicts: List<Conflict>,
    val tokens: Long,
    /** It leaves out the [unpricedTokens]. */
    val costCny: Double,
    val unpricedTokens: Long,
)

@Serializable
data class RuleTotal(
    val rule: String,
    val done: Int,
    val failed: Int,
    /** The runs that still wait when the days are over. */
    val waiting: Int,
    val skipped: Map<Skip, Int>,
    val tokens: Long,
    val lacks: List<Words>,
)

/**
 * Runs the rules that [addRules] adds on a copy of [source] in [home], which the caller throws away.
 * [tokensPerRun] is what each run of an agent is taken to use, at the default model's price of input.
 */
suspend fun forecast(
    source: PhoneSource,
    home: Path,
    settings: Settings,
    days: Int,
    life: Life = Life(),
    tokensPerRun: Long = USUAL_TOKENS_PER_RUN,
    addRules: RuleBook.() -> Unit,
): Forecast {
    val store = MemoryRuleStore()
    val projected = Agents.StandIn(runner = projectedAgent(settings, answer = "(the model's answer)", tokensPerRun))
    // Each call would look the currency up again.
    val stores = RuleOnlyStores(settings.inRegionOf(source.state.locale), store)
    val sandbox = Sandbox.of(source, home, stores, projected)
    val rules = sandbox.core.rules.apply(addRules).rules.value.map { it.rule }
    sandbox.core.start()
    LifePlayer(sandbox).schedule(life)
    sandbox.pass(days.days)
    val runs = store.runs
    val byRule = runs.groupBy { it.rule }
    val totals = rules.map { totalOf(it.name, byRule[it.name].orEmpty(), sandbox.core.lacksAndDoubtsOf(it)) }
    val conflicts = conflictsIn(runs, sandbox.core.hub.index)
    return Forecast(
        timeline = runs,
        rules = totals,
        conflicts = conflicts,
        tokens = runs.sumOf { it.tokens },
        costCny = runs.sumOf { it.costCny },
        unpricedTokens = runs.sumOf { it.unpricedTokens },
    )
}

private fun totalOf(rule: String, runs: List<RuleRun>, lacks: List<Words>) = RuleTotal(
    rule = rule,
    done = runs.count { it.outcome == RunOutcome.Done },
    failed = runs.count { it.outcome == RunOutcome.Failed },
    waiting = runs.count { it.outcome == RunOutcome.Waiting },
    skipped = runs.mapNotNull { run -> run.skip?.let { it to run.count } }
        .groupBy({ it.first }, { it.second }).mapValues { it.value.sum() },
    tokens = runs.sumOf { it.tokens },
    lacks = lacks,
)
