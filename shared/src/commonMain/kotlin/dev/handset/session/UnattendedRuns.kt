package dev.handset.session

import dev.handset.capability.Content
import dev.handset.capability.ToolFailure
import dev.handset.engine.EngineFailure
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.TurnSummary
import dev.handset.projection.describe
import dev.handset.provider.ProviderGone
import dev.handset.rules.StepRun
import dev.handset.rules.running.AgentRunner
import dev.handset.rules.running.KEPT_CHARS
import dev.handset.rules.running.MAX_RUN_WAIT
import dev.handset.rules.running.Running
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.update

internal const val RULE_RUN_PREFIX = "auto_"

/** Runs agent rules as conversations that nobody watches. Afterwards each is an ordinary conversation. */
class UnattendedRuns(
    private val conversations: Conversations,
    private val store: SessionStore,
    private val waitsForNetwork: Boolean,
    private val newId: () -> String,
) : AgentRunner {
    override suspend fun run(running: Running) {
        if (conversations.isBreakerOpen) {
            return running.fail(words("run_engine_failing", "The engine keeps failing, so it was not started."))
        }
        val conversation = conversations.open(RULE_RUN_PREFIX + newId())
        try {
            running.update { copy(session = conversation.id) }
            val turn = conversation.nextTurn(Driver.Rule(running), waitsForNetwork)
            try {
                take(turn, running)
            } finally {
                report(conversation, turn.summary, running)
            }
        } finally {
            conversations.release(conversation)
        }
    }

    private suspend fun take(turn: Turn, running: Running) = try {
        turn.run(listOf(Content.Text(running.prompt)), running.reads) { delay(MAX_RUN_WAIT) }
    } catch (failure: EngineFailure) {
        running.fail(failure.words)
    } catch (failure: ProviderGone) {
        running.fail(failure.words)
    } catch (failure: ToolFailure) {
        running.fail(verbatim(failure.message))
    }

    /** Whether [conversation] is a rule's run, which nobody has gone on with. */
    fun owns(conversation: Conversation) = conversation.id.startsWith(RULE_RUN_PREFIX) &&
        conversation.transcript.value.rows.count { it is Row.Prompt } <= 1

    private fun report(conversation: Conversation, turn: TurnSummary, running: Running) {
        val ofSubagents = store.familyOf(conversation.id).drop(1).flatMap { store.transcriptOf(it).rows }
        val all = TurnSummary(turn.rows + ofSubagents)
        running.update {
            copy(
                steps = all.steps.map { StepRun(it.tool, it.args, it.ok, it.result?.text.orEmpty().take(KEPT_CHARS)) },
                answer = turn.replies.lastOrNull()?.text?.take(MAX_ANSWER),
                tokens = conversation.spent.tokens.toLong(),
                costCny = conversation.spent.cost,
                unpricedTokens = conversation.spent.wholeUnpricedTokens,
            )
        }
        val ending = turn.ending
        when {
            ending is Ending.Blocked && running.record.tokens >= running.tokenLimit ->
                running.fail(budgetReached(running.rule.tokenBudget))
            ending != null && ending != Ending.Done -> ending.describe()?.let(running::fail)
            running.record.missingGrants.isNotEmpty() ->
                running.fail(words("run_not_granted", "The rule does not grant all that it tried."))
        }
    }

    private fun budgetReached(tokens: Int) =
        words("run_budget", "It reached the rule's budget of {tokens} tokens in 24 hours.", "tokens" to tokens)

    private companion object {
        /** Android shows less of a notification. */
        const val MAX_ANSWER = 10_000
    }
}
