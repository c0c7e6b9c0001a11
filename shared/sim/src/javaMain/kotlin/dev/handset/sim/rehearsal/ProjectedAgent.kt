package dev.handset.sim.rehearsal

import dev.handset.money.Currency
import dev.handset.rules.preview.USUAL_TOKENS_PER_ASK
import dev.handset.rules.preview.USUAL_TOKENS_PER_RUN
import dev.handset.rules.running.AgentRunner
import dev.handset.session.Settings

/** Does nothing, at the default model's price of input. It gives an `ask` this [answer], for the steps after it. */
internal fun projectedAgent(
    settings: Settings,
    answer: String,
    tokensPerRun: Long = USUAL_TOKENS_PER_RUN,
): AgentRunner {
    val price = settings.priceOf(choice = null)?.convertedTo(Currency.CNY, settings.exchange)
    return AgentRunner { running ->
        val used = if (running.onlyAsks) USUAL_TOKENS_PER_ASK else tokensPerRun
        running.update {
            copy(
                answer = answer.takeIf { running.onlyAsks },
                tokens = used,
                costCny = used * (price?.input ?: 0.0) / 1e6,
                unpricedTokens = if (price == null) used else 0,
            )
        }
    }
}
