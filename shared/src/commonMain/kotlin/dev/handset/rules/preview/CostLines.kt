package dev.handset.rules.preview

import dev.handset.money.MoneyAmount
import dev.handset.rules.AskStep
import dev.handset.rules.IfStep
import dev.handset.rules.Rule
import dev.handset.rules.RuleStep
import dev.handset.rules.inThousands
import dev.handset.rules.usesModel
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words

/** What an agent's run and an `ask` are taken to use, where no model is asked. */
const val USUAL_TOKENS_PER_RUN = 10_000L
const val USUAL_TOKENS_PER_ASK = 2_000L

/** [price] is that of a million tokens in the user's currency, if it is known. [weekTokens] are its foreseen runs'. */
fun costLines(rule: Rule, weekTokens: Long, price: MoneyAmount?): List<PreviewLine> {
    if (!rule.usesModel) return listOf(PreviewLine(words("cost_nothing", "It costs nothing, as it uses no model.")))
    fun cost(tokens: Long): Pair<String, Words> = "cost" to when (price) {
        null -> tokensInWords(tokens)
        else -> verbatim("${price.copy(amount = price.amount * tokens / 1e6)}")
    }
    val hasAgent = rule.action.agent != null
    val perRun = if (hasAgent) USUAL_TOKENS_PER_RUN else mostAsks(rule.action.steps) * USUAL_TOKENS_PER_ASK
    val basis = when (price) {
        null -> words("cost_unpriced", "That is a guess. The model's price is unknown.")
        else -> words("cost_guess", "That is a guess, at {tokens} a run.", "tokens" to tokensInWords(perRun))
    }
    val details = listOfNotNull(
        words("cost_week", "About {cost} for the runs that are foreseen.", cost(weekTokens)).takeIf { weekTokens > 0 },
        basis,
        words(
            "cost_limit",
            "Its budget stops it at {tokens} in 24 hours.",
            "tokens" to tokensInWords(rule.tokenBudget.toLong()),
        ),
    )
    return listOf(PreviewLine(words("cost_run", "About {cost} a run.", cost(perRun)), details = details))
}

/** On the way through its branches that has most. */
private fun mostAsks(steps: List<RuleStep>): Int = steps.count { it is AskStep } +
    steps.filterIsInstance<IfStep>().sumOf { maxOf(mostAsks(it.then), mostAsks(it.otherwise)) }

private fun tokensInWords(count: Long) = words("cost_tokens", "{count} tokens", "count" to inThousands(count))
